import { dequal } from "dequal";
import { gapsGate } from "@/lib/release/gaps-gate";
import { readNamed } from "../catalog/read-named";
import type { Db } from "../database/client";
import type { Version } from "../database/generated/client";
import { selectRosterHashes } from "../database/roster-queries";
import { parseContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { readRuleSettings } from "../settings/read-rule-settings";
import { sha256 } from "../sha256";
import { isBehaviourStale } from "../test/is-behaviour-stale";
import type { Evaluation } from "./stored-evaluation";

export async function rosterFingerprint(db: Db): Promise<string> {
  return sha256(await selectRosterHashes(db));
}

/** Whether something that a pass rested on has changed, so that it says nothing of the present. */
export async function isStale(
  db: Db,
  design: Design,
  version: Version,
  { judged, evidence }: Evaluation,
): Promise<boolean> {
  if (!dequal(judged.ruleSettings, await readRuleSettings(db))) return true;
  if (await isBehaviourStale(db, version, { evidence })) return true;
  const content = parseContent(version.content);
  if (gapsGate({ content, catalog: await readNamed(db, content) }).status === "fail") return true;
  // Going live is itself a change to the roster.
  if (design.kind !== "agent" || design.liveVersionId === version.id) return false;
  return judged.rosterFingerprint !== (await rosterFingerprint(db));
}
