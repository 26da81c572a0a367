import { evidenceOf } from "@/lib/behaviour/results/evidence";
import { behaviourGate } from "@/lib/release/behaviour-gate";
import { decide } from "@/lib/release/gate";
import type { Db } from "../database/client";
import type { Version } from "../database/generated/client";
import { parseContent } from "../database/stored-content";
import type { Evaluation } from "../evaluation/stored-evaluation";
import { readBehaviour } from "./read-behaviour";

/** Whether a pass no longer holds as it was given: the policy is now on, or a tool has changed. */
export async function isBehaviourStale(
  db: Db,
  version: Version,
  { evidence }: Pick<Evaluation, "evidence">,
): Promise<boolean> {
  const content = parseContent(version.content);
  const behaviour = await readBehaviour(db, { id: version.designId }, content);
  const gate = behaviourGate({ content, behaviour });
  return decide([gate]) !== "pass" || evidenceOf(behaviour).evidence !== evidence;
}
