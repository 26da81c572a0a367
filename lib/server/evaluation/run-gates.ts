import { traitsOf } from "@/lib/design/kinds";
import { decide, type Judged } from "@/lib/release/gate";
import { liveAgent } from "@/lib/release/live-agent";
import { ok, type Result } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import { db, transaction } from "../database/client";
import type { Version } from "../database/generated/client";
import { selectRosterHashes } from "../database/sqlite-queries";
import { parseContent, sha256 } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { liveNamesake } from "../release/live-namesake";
import { readRuleSettings } from "../settings/read-rule-settings";
import { readPinned } from "../version/read-pinned";
import { type Evaluation, parseEvaluation } from "./stored-evaluation";

/** Runs every gate and records the result. Gates may be slow, so they run outside the transaction. */
export async function runGates(
  actor: Actor,
  design: Design,
  version: Version,
): Promise<Result<Evaluation>> {
  const settings = await readRuleSettings(db());
  const judged: Judged = {
    versionHash: version.hash,
    rosterFingerprint: sha256(await selectRosterHashes(db())),
    ruleSettings: settings,
    router: null,
    model: null,
  };
  const namesake = await liveNamesake(db(), design, version.name);
  const others = namesake ? [liveAgent(version.name, namesake.slug)] : [];
  const content = parseContent(version.content);
  const traits = traitsOf(content);
  const pins = await Promise.all(traits.pins(content).map((pin) => readPinned(db(), pin)));
  const pinned = pins.flatMap((pin) => (pin.ok ? pin.value : []));
  const gates = await Promise.all(traits.gates({ content, others, pinned, settings }));
  const verdict = decide(gates);

  return transaction(async (tx) => {
    const row = await tx.evaluation.create({
      data: {
        versionId: version.id,
        actorId: actor.id,
        verdict,
        evidence: "checks",
        gates: JSON.stringify(gates),
        judged: JSON.stringify(judged),
      },
    });
    await recordEvent(tx, actor, design.id, {
      action: "version.evaluated",
      version: version.number,
      verdict,
    });
    return ok(parseEvaluation(row));
  });
}
