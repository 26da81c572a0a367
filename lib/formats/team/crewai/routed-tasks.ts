import type { Member } from "@/lib/team/member";
import { entryOf, type Team } from "@/lib/team/team";
import type { JsonRecord } from "../../json";
import { paragraphs } from "../brief-markdown";
import type { Crew } from "./crew";
import type { Naming } from "./naming";
import { INPUT } from "./placeholders";
import { runningOrder, type Turn } from "./running-order";
import { TASK_WORDS } from "./task-words";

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
  const task = {
    description: paragraphs([words.manage, inputParagraph(team)]),
    expected_output: words.outcome,
  };
  return {
    tasks: new Map([[naming.taskKey("team_task"), task]]),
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
    keys.set(member, key);
    tasks.set(key, {
      description: paragraphs([
        words.doYourPart,
        isCertain ? "" : words.onlyIfHanded,
        inputParagraph(team),
      ]),
      expected_output: paragraphs([words.result, chooses ? words.nameNext(names) : ""]),
      agent: naming.keyOf(member),
      ...(senders.length > 0 && { context: senders.flatMap((sender) => keys.get(sender) ?? []) }),
    });
    if (!isCertain) conditional.push(key);
  }
  return { tasks, manager: null, conditional };
}
