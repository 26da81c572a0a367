import { traitsOf } from "@/lib/design/kinds";
import type { Content } from "@/lib/formats/content";
import type { GateSubject } from "@/lib/release/gate";
import { liveAgent } from "@/lib/release/live-agent";
import { readNamed } from "../catalog/read-named";
import type { Db } from "../database/client";
import type { Design } from "../design/find-design";
import { liveNamesake } from "../release/live-namesake";
import { readRuleSettings } from "../settings/read-rule-settings";
import { readBehaviour } from "../test/read-behaviour";
import { readPinned } from "../version/read-pinned";

/** A design's content, with what the gates need to know of the studio around it. */
export async function readSubject(db: Db, design: Design, content: Content): Promise<GateSubject> {
  const traits = traitsOf(content);
  const { name } = traits.summarise(content);
  const namesake = await liveNamesake(db, design, name);
  const pins = await Promise.all(traits.pins(content).map((pin) => readPinned(db, pin)));
  return {
    content,
    others: namesake ? [liveAgent(name, namesake.slug)] : [],
    pinned: pins.flatMap((pin) => (pin.ok ? pin.value : [])),
    settings: await readRuleSettings(db),
    catalog: await readNamed(db, content),
    behaviour: await readBehaviour(db, design, content),
  };
}
