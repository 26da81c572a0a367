export const STAGES = ["draft", "testing", "needs-work", "ready", "published"] as const;
export type Stage = (typeof STAGES)[number];

export function noStages(): Record<Stage, number> {
  return { draft: 0, testing: 0, "needs-work": 0, ready: 0, published: 0 };
}

export const STAGE_LABELS: Record<Stage, string> = {
  draft: "Draft",
  testing: "In testing",
  "needs-work": "Needs work",
  ready: "Ready",
  published: "Published",
};

export const VERDICTS = ["pass", "revise", "reject"] as const;
export type Verdict = (typeof VERDICTS)[number];
