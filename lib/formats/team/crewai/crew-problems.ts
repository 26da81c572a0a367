import { isRecord, type Json, textOf } from "../../json";
import type { ReadProblem } from "../team-format";
import { type Crew, namesIn } from "./crew";
import { type Module, methodsOf } from "./scan-module";

export type Kind = "agent" | "task";

/** A problem at some keys of agents.yaml or tasks.yaml. */
export type CrewProblem = Pick<ReadProblem, "message" | "remedy" | "severity"> & {
  kind: Kind;
  keys: string[];
};

const REQUIRED: Record<Kind, readonly string[]> = {
  agent: ["role", "goal", "backstory"],
  task: ["description", "expected_output"],
};

/** What is wrong with the entries of one file, each by itself. */
export function entryProblems(kind: Kind, document: Json, module: Module | null): CrewProblem[] {
  return Object.entries(isRecord(document) ? document : {}).flatMap(([key, entry]) => {
    const at = { kind, keys: [key] };
    if (!isRecord(entry)) {
      const remedy = `Give it ${quoted(REQUIRED[kind])}, each on an indented line.`;
      return [{ ...at, severity: "error", message: `\`${key}\` has no keys of its own.`, remedy }];
    }
    const method = module?.methods.find((candidate) => candidate.key === key);
    const problems = REQUIRED[kind]
      .filter((name) => typeof entry[name] !== "string" && !method?.body.includes(`${name}=`))
      .map((name): CrewProblem => {
        const message = `The ${kind} \`${key}\` has no text for \`${name}\`, so CrewAI refuses it.`;
        return { ...at, severity: "error", message, remedy: `Write its \`${name}\`.` };
      });
    const isLeftOut = methodsOf(module, kind).length > 0 && !method && key !== module?.manager;
    if (isLeftOut) {
      const message = `crew.py has no method for \`${key}\`, so the crew runs without it, or fails.`;
      const remedy = `Add an \`@${kind}\` method of that name to crew.py.`;
      problems.push({ ...at, severity: "warning", message, remedy });
    }
    return problems;
  });
}

/** What is wrong with the way that the tasks name agents and each other. */
export function taskProblems(crew: Crew, module: Module | null): CrewProblem[] {
  const order = [...crew.tasks.keys()];
  return [...crew.tasks].flatMap(([key, task], at) => {
    const problems = namesIn(task.context)
      .filter((name) => !order.slice(0, at).includes(name))
      .map(
        (name): CrewProblem => ({
          kind: "task",
          keys: [key, "context"],
          severity: "error",
          message: `\`${key}\` takes its context from \`${name}\`, which is not an earlier task.`,
          remedy: "Name a task that runs before it.",
        }),
      );
    if (textOf(task.agent) === null && crew.manager === null) {
      problems.push({
        kind: "task",
        keys: [key],
        severity: module?.isHierarchical ? "info" : "warning",
        message: `\`${key}\` names no agent, so Muster shows it as the first agent's.`,
        remedy: "Add `agent`. CrewAI needs it, unless the crew is hierarchical.",
      });
    }
    return problems;
  });
}

export function notEntries(kind: Kind): CrewProblem {
  const message = `This file does not give each ${kind} under a key of its own.`;
  const remedy = `Start each ${kind} with a line such as \`research_${kind}:\`, and indent the rest.`;
  return { kind, keys: [], severity: "error", message, remedy };
}

export function noTasks(kind: Kind): CrewProblem {
  const remedy = "Add them to a tasks.yaml beside agents.yaml, and import the two together.";
  return { kind, keys: [], severity: "warning", message: "The crew has no tasks.", remedy };
}

function quoted(names: readonly string[]): string {
  return names.map((name) => `\`${name}\``).join(", ");
}
