import type { Handoff } from "@/lib/team/member";
import type { Step } from "@/lib/team/team";
import { type JsonRecord, textOf } from "../../json";
import { type Crew, namesIn } from "./crew";
import { ID_KEY, idFromKey } from "./keys";

/** The id of the member for an agent's key. */
export function idOf({ agents }: Crew, key: string): string {
  const id = idFromKey(key);
  // `Writer` and `writer` are two agents.
  const plainKey = id.replaceAll("-", "_");
  return textOf(agents.get(key)?.[ID_KEY]) ?? (plainKey !== key && agents.has(plainKey) ? key : id);
}

/** A manager with a task of its own chooses who works on it. Otherwise the tasks set the order. */
export function isDelegated({ manager, tasks }: Crew): boolean {
  return manager !== null && [...tasks.values()].some(({ agent }) => textOf(agent) === null);
}

/** The member that receives the work. */
export function receiverOf(crew: Crew): string | null {
  const [first = {}] = crew.tasks.values();
  return crew.manager === null ? doerOf(crew, first) || null : idOf(crew, crew.manager);
}

export function stepsOf(crew: Crew): Step[] {
  const tasks = [...crew.tasks.values()];
  return tasks.map((task, at) => {
    const source = contextOf(crew, task).at(-1) ?? tasks[at - 1];
    return {
      member: doerOf(crew, task),
      action: textOf(task.description)?.trim() ?? "",
      inputFrom: source ? doerOf(crew, source) : "trigger",
      outputTo: "",
      timeoutSeconds: null,
      onFailure: null,
    };
  });
}

/** One member's handoffs, as the order of the tasks and their `context` imply them. */
export function handoffsOf(crew: Crew): (id: string) => Handoff[] {
  const edges = isDelegated(crew) ? delegations(crew) : pipeline(crew);
  return (id) => {
    const own = edges.filter(({ from }) => from === id);
    const chosen = own.filter(({ isChosen }) => isChosen);
    const rest = own.filter(({ isChosen }) => !isChosen);
    return [...chosen, ...rest].map(({ to, isChosen }) => {
      const fallback = chosen.length > 0 ? "otherwise" : "";
      return { condition: isChosen ? `the work suits ${to}` : fallback, target: to, data: [] };
    });
  };
}

interface Edge {
  from: string;
  to: string;
  /** It is taken only when someone judges that it should be. */
  isChosen: boolean;
}

function delegations(crew: Crew): Edge[] {
  const from = receiverOf(crew) ?? "";
  return [...crew.agents.keys()]
    .filter((key) => key !== crew.manager)
    .map((key) => ({ from, to: idOf(crew, key), isChosen: true }));
}

/** Forward only: a member's later tasks are steps of the workflow, and no handoff back. */
function pipeline(crew: Crew): Edge[] {
  let last = receiverOf(crew) ?? "";
  const seen = new Set([last]);
  const edges: Edge[] = [];
  for (const [key, task] of crew.tasks) {
    const to = doerOf(crew, task);
    if (seen.has(to)) continue;
    const senders = new Set(contextOf(crew, task).map((source) => doerOf(crew, source)));
    const isChosen = crew.conditional.includes(key);
    for (const from of isChosen && senders.size > 0 ? senders : [last]) {
      if (seen.has(from)) edges.push({ from, to, isChosen });
    }
    seen.add(to);
    if (!isChosen) last = to;
  }
  return edges;
}

function contextOf({ tasks }: Crew, task: JsonRecord): JsonRecord[] {
  return namesIn(task.context)
    .map((key) => tasks.get(key))
    .filter((source) => source !== undefined);
}

function doerOf(crew: Crew, task: JsonRecord): string {
  const [first] = crew.agents.keys();
  const key = textOf(task.agent) ?? crew.manager ?? first;
  return key === undefined ? "" : idOf(crew, key);
}
