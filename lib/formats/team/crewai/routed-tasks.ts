import type { Member } from "@/lib/team/member";
import { entryOf, type Team } from "@/lib/team/team";
import { type JsonRecord, textOf } from "../../json";
import { paragraphs } from "../brief-markdown";
import type { Crew } from "./crew";
import { keptTasks, ownKeysOf } from "./kept-tasks";
import type { Naming } from "./naming";
import { INPUT } from "./placeholders";
import { runningOrder, type Turn } from "./running-order";
import { TASK_WORDS } from "./task-words";

/** It follows the handoffs, so it is written anew where the rest of a task is kept. */
const ROUTING_PARAGRAPH = /\n\n.*`Next: none`/;

export type Tasks = Omit<Crew, "agents">;

/** Only a manager can send work to a member twice, or choose among all of them as it goes. */
export function needsManager({ pattern, members }: Team): boolean {
  return members.length > 1 && (pattern === "hub-and-spoke" || pattern === "mesh");
}

/** Tasks that carry work along a team's handoffs. */
export function routedTasks(team: Team, naming: Naming): Tasks {
  const turns = needsManager(team) ? null : runningOrder(team);
  const entry = entryOf(team);
  if (turns || !entry) return sequentialTasks(team, turns ?? [], naming);
  return team.members.length > 1
    ? managedTask(team, entry, naming)
    : sequentialTasks(team, [{ member: entry, senders: [], isCertain: true }], naming);
}

export function inputParagraph({ language }: Team): string {
  return `${TASK_WORDS[language].input}\n{${INPUT}}`;
}

/** A task that names an agent could be delegated to that agent only, so this one names none. */
function managedTask(team: Team, manager: Member, naming: Naming): Tasks {
  const words = TASK_WORDS[team.language];
  const key = naming.taskKey("team_task");
  const kept = keptTasks(team).get(key) ?? {};
  const task = {
    description: textOf(kept.description) ?? paragraphs([words.manage, inputParagraph(team)]),
    expected_output: textOf(kept.expected_output) ?? words.outcome,
    ...ownKeysOf(kept),
  };
  return {
    tasks: new Map([[key, task]]),
    manager: naming.keyOf(manager),
    conditional: [],
  };
}

function sequentialTasks(team: Team, turns: readonly Turn[], naming: Naming): Tasks {
  const words = TASK_WORDS[team.language];
  const keys = new Map<Member, string>();
  const tasks = new Map<string, JsonRecord>();
  const conditional: string[] = [];

  for (const { member, senders, isCertain } of turns) {
    const key = naming.taskKey(`${naming.keyOf(member)}_task`);
    const next = turns.filter((turn) => turn.senders.includes(member));
    const names = next.map((turn) => `\`${naming.keyOf(turn.member)}\``).join(", ");
    const chooses = next.some((turn) => !turn.isCertain);
    const kept = keptTasks(team).get(key) ?? {};
    const [result = words.result] = textOf(kept.expected_output)?.split(ROUTING_PARAGRAPH) ?? [];
    const work = [words.doYourPart, isCertain ? "" : words.onlyIfHanded, inputParagraph(team)];
    keys.set(member, key);
    tasks.set(key, {
      description: textOf(kept.description) ?? paragraphs(work),
      expected_output: paragraphs([result, chooses ? words.nameNext(names) : ""]),
      ...ownKeysOf(kept),
      agent: naming.keyOf(member),
      ...(senders.length > 0 && { context: senders.flatMap((sender) => keys.get(sender) ?? []) }),
    });
    if (!isCertain) conditional.push(key);
  }
  return { tasks, manager: null, conditional };
}
