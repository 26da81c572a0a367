import type { Verdict } from "@/lib/release/stage";
import { awaitingChanges, holdOf, listNames, type Tally } from "./tally";

export type ReviewState =
  "waiting" | "changes" | "approved" | "failed" | "published" | "superseded" | "withdrawn";

export type ReviewEnd = { kind: "withdrawn" } | { kind: "published"; version: number };

export interface ReviewFacts {
  version: number;
  verdict: Verdict | null;
  tally: Tally;
  end: ReviewEnd | null;
}

interface ReviewStanding {
  state: ReviewState;
  sentence: string;
  isPublishable: boolean;
}

/** Where a review stands, in one word and in one sentence. */
export function reviewStanding({ version, verdict, tally, end }: ReviewFacts): ReviewStanding {
  const isPublishable = !end && verdict === "pass" && holdOf(tally) === null;
  const stands = (state: ReviewState, rest: string) => ({
    state,
    sentence: `Version ${version} ${rest}.`,
    isPublishable,
  });
  if (end?.kind === "withdrawn") return stands("withdrawn", "was withdrawn from review");
  if (end?.version === version) return stands("published", "was published");
  if (end) return stands("superseded", `was overtaken: version ${end.version} was published`);
  if (verdict === null) return stands("waiting", "has not passed an evaluation yet");
  if (verdict !== "pass") return stands("failed", "did not pass, so it cannot be published");

  const hold = holdOf(tally);
  const { objectors, approvers } = tally;
  if (hold)
    return stands(hold.cause === "changes" ? "changes" : "waiting", `passed and ${hold.phrase}`);
  if (objectors.length > 0) return stands("changes", `passed and ${awaitingChanges(objectors)}`);
  if (approvers.length === 0) return stands("waiting", "passed and waits for a review");
  return stands(
    "approved",
    `passed, is approved by ${listNames(approvers)}, and is ready to publish`,
  );
}
