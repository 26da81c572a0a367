/** What an author may do after a routing gate has failed. */
export const REFINEMENTS = [
  { id: "reword-description", label: "Reword the description" },
  { id: "revisit-exclusions", label: "Revisit the exclusions" },
  { id: "restart-interview", label: "Start the interview over" },
  { id: "stop", label: "Stop" },
] as const;
export type Refinement = (typeof REFINEMENTS)[number]["id"];
