import { type JsonRecord, textOf } from "../../json";
import { type Crew, type Entries, namesIn } from "./crew";
import { type Method, type Module, methodsOf } from "./scan-module";

/** The crew as CrewAI would put it together, from its two files and what its module shows. */
export function resolveCrew(agents: Entries, written: Entries, module: Module | null): Crew {
  const methods = methodsOf(module, "task");
  // Tasks run in the order of their methods.
  const order = new Set([...methods.map(({ key }) => key), ...written.keys()]);
  const tasks = new Map(
    [...order].flatMap((key): [string, JsonRecord][] => {
      const task = written.get(key);
      const method = methods.find((candidate) => candidate.key === key);
      return task ? [[key, withKeys(task, method, module)]] : [];
    }),
  );
  return {
    agents,
    tasks,
    manager: managerOf(agents, tasks, module),
    conditional: methods
      .filter(({ body }) => /\b(?:ConditionalTask|routed_task)\(/.test(body))
      .map(({ key }) => key),
  };
}

/** `agent` and `context` name methods, which need not be named after their entries. */
function withKeys(task: JsonRecord, method: Method | undefined, module: Module | null): JsonRecord {
  const keyOf = (name: string): string =>
    module?.methods.find((candidate) => candidate.name === name)?.key ?? name;
  const agent = /\bagent\s*=\s*self\.(\w+)/.exec(method?.body ?? "")?.[1] ?? textOf(task.agent);
  const context = namesIn(task.context).map(keyOf);
  return {
    ...task,
    ...(agent !== null && { agent: keyOf(agent) }),
    ...(context.length > 0 && { context }),
  };
}

/** Without a module, an agent that has no task and is called a manager is taken for one. */
function managerOf(agents: Entries, tasks: Entries, module: Module | null): string | null {
  if (module) {
    const { isHierarchical, manager } = module;
    return isHierarchical && manager !== null && agents.has(manager) ? manager : null;
  }
  const busy = new Set([...tasks.values()].map(({ agent }) => agent));
  const [key] =
    [...agents].find(
      ([key, { role }]) => !busy.has(key) && /manager|coordinator/i.test(`${key} ${textOf(role)}`),
    ) ?? [];
  return tasks.size > 0 ? (key ?? null) : null;
}
