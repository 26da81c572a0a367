import { reviewStanding } from "@/lib/review/review-state";
import { type Approval, holdOf } from "@/lib/review/tally";
import type { Placement } from "@/lib/ship/placement";
import { plural } from "@/lib/text/plural";
import { groundsOf, type Judgement } from "./judgement";
import type { Stage } from "./stage";

export type NextStep =
  | "build"
  | "evaluate"
  | "watch-test"
  | "mend"
  | "request-review"
  | "open-review"
  | "update-review"
  | "policy"
  | "publish"
  | "install"
  | "upgrade"
  | "export";

export interface Standing {
  sentence: string;
  next: NextStep;
}

interface Facts {
  stage: Stage;
  live: number | null;
  latest: number | null;
  /** The latest evaluation of the version that the stage is about, with the gate in its way. */
  judgement: (Judgement & { obstacle: string | null }) | null;
  /** In the draft as it is now. */
  errors: number;
  /** Of the latest version. Null while there is neither a policy nor a review. */
  approval: Approval | null;
  /** The test that is running now. */
  test: { version: number } | null;
  /** Where it is installed. A list of designs leaves this out. */
  placements?: readonly Pick<Placement, "isBehind">[];
}

/** Where a design stands, in one sentence, and the one thing to do next. */
export function standingOf(facts: Facts): Standing {
  const standing = byStage(facts);
  if (!facts.test) return standing;
  const sentence = `${standing.sentence} A test of version ${facts.test.version} is running.`;
  return { sentence, next: "watch-test" };
}

function byStage(facts: Facts): Standing {
  const { stage, live, latest, judgement } = facts;
  const meanwhile = live === null ? "" : `, while version ${live} is live`;
  const gate = judgement?.obstacle ? `the gate “${judgement.obstacle}”` : "a gate";
  switch (stage) {
    case "draft":
      return whileChanging(facts, meanwhile);
    case "testing":
      return {
        sentence: judgement
          ? `Version ${latest} is in testing with no verdict, as ${gate} could not run${meanwhile}.`
          : `Version ${latest} is in testing and has not passed yet${meanwhile}.`,
        next: "evaluate",
      };
    case "needs-work": {
      const fate = judgement?.verdict === "reject" ? "was rejected at" : "did not pass";
      return { sentence: `Version ${latest} ${fate} ${gate}${meanwhile}.`, next: "mend" };
    }
    case "ready":
      return oncePassed(facts, meanwhile);
    case "published": {
      const later = live === latest ? "" : ` The latest is version ${latest}.`;
      const shipped = asShipped(facts);
      return {
        sentence: `Version ${live} is published: ${asPublished(judgement)}${shipped.sentence}.${later}`,
        next: live === latest && hasFailed(judgement) ? "mend" : shipped.next,
      };
    }
  }
}

export function hasFailed(judgement: Judgement | null): boolean {
  return judgement?.verdict === "revise" || judgement?.verdict === "reject";
}

/** Being live is no pass: the words are those of its latest evaluation. */
function asPublished(judgement: Judgement | null): string {
  if (!judgement) return "adopted, untested";
  if (judgement.verdict === "pass") return `passed on ${groundsOf(judgement)}`;
  return `its latest evaluation ${judgement.verdict ? "failed" : "has no verdict"}`;
}

function asShipped({ placements = [] }: Facts): Standing {
  if (placements.length === 0) return { sentence: "", next: "install" };
  const behind = placements.filter(({ isBehind }) => isBehind).length;
  return behind > 0
    ? { sentence: `, and ${plural(behind, "target is", "targets are")} behind`, next: "upgrade" }
    : { sentence: `, and installed in ${plural(placements.length, "target")}`, next: "export" };
}

function whileChanging({ live, latest, errors, approval }: Facts, meanwhile: string): Standing {
  const state =
    latest === null ? "This draft has no version yet" : `Changed since version ${latest}`;
  const blockers = errors > 0 ? `, with ${plural(errors, "error")} to mend` : "";
  if (approval?.review) {
    const { version } = approval.review;
    const reviewed = version === latest ? "which" : `while version ${version}`;
    return { sentence: `${state}, ${reviewed} is in review${blockers}.`, next: "update-review" };
  }
  const serving = live !== null && live === latest ? ", which is live" : meanwhile;
  // Asking for a review builds and evaluates, so under the policy it is the shorter way.
  const isWanted = approval && errors === 0 && approval.tally.possible >= approval.tally.required;
  return {
    sentence: `${state}${serving}${blockers}.`,
    next: isWanted ? "request-review" : "build",
  };
}

function oncePassed({ latest, approval, judgement }: Facts, meanwhile: string): Standing {
  const hold = approval && holdOf(approval.tally);
  if (hold) {
    const sentence = `Version ${latest} passed and ${hold.phrase}${meanwhile}.`;
    if (hold.cause === "too-few-members") return { sentence, next: "policy" };
    if (!approval.review) return { sentence, next: "request-review" };
    return { sentence, next: approval.review.version === latest ? "open-review" : "update-review" };
  }
  if (approval?.review?.version === latest) {
    const { version } = approval.review;
    const { state, sentence } = reviewStanding({
      ...approval,
      version,
      verdict: "pass",
      end: null,
    });
    return { sentence, next: state === "approved" ? "publish" : "open-review" };
  }
  if (approval?.review) {
    const sentence = `Version ${latest} passed, while version ${approval.review.version} is in review.`;
    return { sentence, next: "update-review" };
  }
  const grounds = judgement ? ` on ${groundsOf(judgement)}` : "";
  return {
    sentence: `Version ${latest} passed${grounds} and is ready to publish${meanwhile}.`,
    next: "publish",
  };
}
