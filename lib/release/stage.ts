export const STAGES = ["draft", "testing", "needs-work", "ready", "published"] as const;
export type Stage = (typeof STAGES)[number];

export const STAGE_LABELS: Record<Stage, string> = {
  draft: "Draft",
  testing: "In testing",
  "needs-work": "Needs work",
  ready: "Ready",
  published: "Published",
};

export const VERDICTS = ["pass", "revise", "reject"] as const;
export type Verdict = (typeof VERDICTS)[number];
