import { plural } from "@/lib/text/plural";
import type { Stage } from "./stage";

export type NextStep = "build" | "evaluate" | "mend" | "publish" | "export";

export interface Standing {
  sentence: string;
  next: NextStep;
}

interface Facts {
  stage: Stage;
  live: number | null;
  latest: number | null;
  adopted: boolean;
  /** In the draft as it is now. */
  errors: number;
}

/** Where a design stands, in one sentence, and the one thing to do next. */
export function standingOf({ stage, live, latest, adopted, errors }: Facts): Standing {
  const meanwhile = live === null ? "" : `, while version ${live} is live`;
  switch (stage) {
    case "draft": {
      const state =
        latest === null ? "This draft has no version yet" : `Changed since version ${latest}`;
      const blockers = errors > 0 ? `, with ${plural(errors, "error")} to mend` : "";
      const serving = live !== null && live === latest ? ", which is live" : meanwhile;
      return { sentence: `${state}${serving}${blockers}.`, next: "build" };
    }
    case "testing":
      return {
        sentence: `Version ${latest} is in testing and has not passed yet${meanwhile}.`,
        next: "evaluate",
      };
    case "needs-work":
      return { sentence: `Version ${latest} did not pass${meanwhile}.`, next: "mend" };
    case "ready":
      return {
        sentence: `Version ${latest} passed on checks and is ready to publish${meanwhile}.`,
        next: "publish",
      };
    case "published": {
      const evidence = adopted ? "adopted, untested" : "passed on checks";
      const later = live === latest ? "" : ` The latest is version ${latest}.`;
      return { sentence: `Version ${live} is published: ${evidence}.${later}`, next: "export" };
    }
  }
}
