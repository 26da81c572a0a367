import { languageOf } from "@/lib/agent/propose/parse/language";
import { LIMITS } from "@/lib/limits";
import { makeTeam, type Team } from "@/lib/team/team";
import type { TeamPath } from "@/lib/team/team-path";
import type { Span } from "@/lib/text/span";
import type { SourceFiles } from "../../content";
import { isRecord } from "../../json";
import { fileNameOf } from "../../paths";
import { readYamlDocument } from "../../syntax/yaml-document";
import { tooManyMembers } from "../member-limit";
import type { Place, ReadProblem, TeamReading } from "../team-format";
import { type Crew, entriesOf } from "./crew";
import { crewFilesOf, homeOf } from "./crew-files";
import {
  type CrewProblem,
  entryProblems,
  type Kind,
  noTasks,
  notEntries,
  taskProblems,
} from "./crew-problems";
import { TASKS_WORKFLOW } from "./kept-tasks";
import { fromText, placeholdersOf } from "./placeholders";
import { handoffsOf, idOf, isDelegated, receiverOf, stepsOf } from "./read-flow";
import { AGENT_KEYS, readMember } from "./read-member";
import { resolveCrew } from "./resolve-crew";
import { type Module, scanModule } from "./scan-module";

const MEMBER_KEYS = new Map<unknown, string>(Object.entries(AGENT_KEYS));
const STEP_KEYS = new Map<unknown, string>([
  ["member", "agent"],
  ["action", "description"],
  ["inputFrom", "context"],
]);

export function readCrew(files: SourceFiles): TeamReading & { crew: Crew } {
  const found = crewFilesOf(files);
  const paths = { agent: found.agents.path, task: (found.tasks ?? found.agents).path };
  const documents = {
    agent: readYamlDocument(found.agents.text),
    task: readYamlDocument(found.tasks?.text ?? ""),
  };
  const module = found.module ? scanModule(found.module.text) : null;
  const agents = entriesOf(documents.agent.value);
  const allowed = new Map([...agents].slice(0, LIMITS.members));
  const crew = resolveCrew(allowed, entriesOf(documents.task.value), module);

  const place = (kind: Kind, keys: readonly string[], within?: Span): Place => ({
    file: paths[kind],
    span: documents[kind].spanAt(keys, within),
  });
  const placed = ({ kind, keys, ...problem }: CrewProblem): ReadProblem => ({
    ...problem,
    ...place(kind, keys),
    path: null,
  });
  const failureIn = (kind: Kind): ReadProblem | null => {
    const { failure, value } = documents[kind];
    if (failure) return { ...failure, file: paths[kind], path: null, severity: "error" };
    const isUsable = isRecord(value) || (value === null && kind === "task");
    return isUsable ? null : placed(notEntries(kind));
  };
  const irregular = (kind: Kind): ReadProblem[] =>
    documents[kind]
      .irregularities()
      .map((found) => ({ ...found, file: paths[kind], path: null, severity: "warning" }));
  const problems = [
    ...entryProblems("agent", documents.agent.value, module),
    ...entryProblems("task", documents.task.value, module),
    ...taskProblems(crew, module),
    ...(crew.tasks.size === 0 ? [noTasks(found.tasks ? "task" : "agent")] : []),
  ];

  return {
    crew,
    team: teamOf(crew, module, fileNameOf(homeOf(found.agents.path)) || "crew"),
    problems: [...irregular("agent"), ...irregular("task"), ...problems.map(placed)],
    failure:
      failureIn("agent") ??
      failureIn("task") ??
      tooManyMembers(agents.size, () => place("agent", [])),
    locate(path, within) {
      const [kind, keys] = keysOf(crew, path);
      return place(kind, keys, keys.length > 1 ? within : undefined);
    },
  };
}

function teamOf(crew: Crew, module: Module | null, name: string): Team {
  const placeholders = placeholdersOf(crew);
  const handoffsFrom = handoffsOf(crew);
  const members = [...crew.agents].map(([key, agent]) => ({
    ...readMember([key, agent], module, placeholders),
    id: idOf(crew, key),
    handoffs: handoffsFrom(idOf(crew, key)),
    ...(key === crew.manager && { roleType: "coordinator" as const }),
  }));
  const steps = stepsOf(crew).map((step) => ({
    ...step,
    action: fromText(step.action, placeholders),
  }));
  const receiver = receiverOf(crew);
  const prose = members.map(({ description, prompt }) => description || prompt).join(" ");
  return makeTeam({
    name,
    language: languageOf(prose) ?? "en",
    pattern: isDelegated(crew) ? "hub-and-spoke" : "pipeline",
    // Without a manager nobody coordinates, and the first member receives the work unless told.
    coordinator: crew.manager === null && receiver === members[0]?.id ? null : receiver,
    members,
    workflows: steps.length > 0 ? [{ name: TASKS_WORKFLOW, steps }] : [],
    hosts: {
      crewai: {
        tasks: Object.fromEntries(crew.tasks),
        ...(placeholders.length > 0 && { placeholders }),
        ...(crew.conditional.length > 0 && { conditional: [...crew.conditional] }),
      },
    },
  });
}

function keysOf(crew: Crew, [part, at, field, ...rest]: TeamPath): [Kind, string[]] {
  const known = (...keys: (string | undefined)[]): string[] =>
    keys[0] === undefined ? [] : keys.filter((key) => key !== undefined);
  if (part === "members")
    return ["agent", known([...crew.agents.keys()][Number(at)], MEMBER_KEYS.get(field))];
  if (part !== "workflows") return ["agent", []];
  const [step, stepField] = rest;
  return ["task", known([...crew.tasks.keys()][Number(step)], STEP_KEYS.get(stepField))];
}
