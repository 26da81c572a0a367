import type { Judgement } from "@/lib/release/judgement";
import type { Db } from "../database/client";
import { judgementOf, parseEvaluation } from "./stored-evaluation";

export interface LatestJudgement extends Judgement {
  /** The title of the first required gate that failed or could not run. */
  obstacle: string | null;
}

/** Only a version's latest evaluation counts, so a later `revise` withdraws an earlier `pass`. */
export async function readJudgement(
  db: Db,
  designId: string,
  number: number,
): Promise<LatestJudgement | null> {
  const row = await db.evaluation.findFirst({
    where: { version: { designId, number } },
    orderBy: { id: "desc" },
    omit: { routing: true },
  });
  if (!row) return null;
  const { gates, verdict } = parseEvaluation(row);
  const cause = verdict === null ? "blocked" : "fail";
  const obstacle =
    gates.find(({ breach }) => breach) ??
    gates.find(({ required, status }) => required && status === cause);
  return { ...judgementOf(row), obstacle: obstacle?.title ?? null };
}
