import type { Template } from "./template";

/** Where a template applies, in a few words. */
export function describeScope({ scope, agent }: Template, userName: string): string {
  const only = agent ? `, for ${agent} only` : "";
  switch (scope.owner) {
    case "step":
      return `Step ${scope.step} of ${scope.workflow}${only}`;
    case "workflow":
      return `Workflow ${scope.workflow}${only}`;
    case "user":
      return `Personal: ${userName}${only}`;
    case "system":
      return `System: ${scope.preference || "neutral"}${only}`;
  }
}
