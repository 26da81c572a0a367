import type { Team } from "@/lib/team/team";
import type { TeamPath } from "@/lib/team/team-path";
import type { YamlPath } from "../../syntax/yaml-document";

/**
 * Parts whose place in the file is more than their name in snake case: the team's path, then the
 * file's. `*` is an index, and the first row that fits counts.
 */
const PLACES = [
  ...["name", "description", "language", "owner", "created", "updated"].map(
    (key) => `${key} team.${key}`,
  ),
  "pattern team.communication_pattern",
  "policies.healthCheckSeconds coordinator.health_check_interval",
  "policies.rebalanceThreshold coordinator.rebalance_threshold",
  "policies.maxRetries team.retry_policy.max_retries",
  "policies.backoffMultiplier team.retry_policy.backoff_multiplier",
  "policies.maxBackoffSeconds team.retry_policy.max_backoff_seconds",
  "policies team",
  "coordinator coordinator.agent_id",
  "members.*.tools.allow agents.*.tools",
  "members.*.prompt agents.*.system_prompt",
  "members.*.handoffs agents.*.handoff_rules",
  "members.*.escalations agents.*.escalation",
  "members.*.successCriteria.*.window agents.*.success_criteria.*.measurement_window",
  "members agents",
  "workflows.*.steps.*.member workflows.*.steps.*.agent",
  "workflows.*.steps.*.timeoutSeconds workflows.*.steps.*.timeout",
  "resources shared_resources",
  "sharedContext.access.*.member shared_context.access_control.*.agent",
  "sharedContext.access shared_context.access_control",
].map((row) => row.split(" ").map((path) => path.split(".")));

/** Below these, keys are the person's own. */
const OWN_KEYS = /^(?:input_?schema|output_?schema|input|outputs)$/i;

export function pathInConfig(team: Team, path: TeamPath): YamlPath {
  const [part, seat, field, index, key] = path;
  if (part === "members" && field === "triggers" && key !== undefined) {
    const kind = team.members[Number(seat)]?.triggers[Number(index)]?.kind ?? "event";
    return ["agents", Number(seat), field, Number(index), kind];
  }
  return translate(path, 0, inSnakeCase);
}

export function pathInTeam(path: YamlPath): TeamPath {
  return translate(path, 1, (key) =>
    key.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()),
  );
}

export function inSnakeCase(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

export function renamed(path: YamlPath, rename: (key: string) => string): YamlPath {
  const own = path.findIndex((step) => OWN_KEYS.test(String(step)));
  return path.map((step, at) =>
    typeof step === "string" && (own === -1 || at <= own) ? rename(step) : step,
  );
}

function translate(path: YamlPath, side: 0 | 1, rename: (key: string) => string): YamlPath {
  const row = PLACES.find((places) => {
    return places[side]?.every(
      (step, at) => step === path[at] || (step === "*" && at < path.length),
    );
  });
  const head = row?.[1 - side]?.map((step, at) => (step === "*" ? (path[at] ?? 0) : step)) ?? [];
  return [...head, ...renamed(path.slice(row?.[side]?.length ?? 0), rename)];
}
