import type { Team } from "@/lib/team/team";
import type { JsonRecord } from "../../json";
import { CODE_KEYS, type Entries, entriesOf, namesIn, without } from "./crew";
import { INPUT } from "./placeholders";

/** The name of the workflow that a crew's tasks are read as. */
export const TASKS_WORKFLOW = "tasks";

/** The tasks as tasks.yaml had them, since a step holds only a task's text and its agent. */
export function keptTasks({ hosts }: Team): Entries {
  return entriesOf(hosts.crewai?.tasks);
}

/** Not so for a team that was designed here and is only stored as a crew: it has its own workflows. */
export function isImported({ hosts, workflows }: Team): boolean {
  if (hosts.crewai?.tasks === undefined) return false;
  const wasGenerated = namesIn(hosts.crewai.placeholders).includes(INPUT);
  return !wasGenerated || workflows[0]?.name === TASKS_WORKFLOW;
}

/** The keys of a task that Muster has no part in, such as `output_file`. */
export function ownKeysOf(task: JsonRecord): JsonRecord {
  return without(task, ["description", "expected_output", "agent", "context", ...CODE_KEYS]);
}
