import { withLf } from "../../syntax/lines";

/** A method of the crew's class. */
export interface Method {
  name: string;
  /** `agent`, `task`, `tool` and so on. Null where it has no decorator. */
  decorator: string | null;
  /** The entry of agents.yaml or tasks.yaml that it builds, or else its own name. */
  key: string;
  body: string;
}

export interface Module {
  methods: Method[];
  isHierarchical: boolean;
  /** The key of the agent that is passed as `manager_agent`. */
  manager: string | null;
}

const METHOD = /^(?:[ \t]+@(\w+)\b.*\n+)?[ \t]+def (\w+)\(\s*self\b/gm;
const CONFIG_KEY = /(?:agents|tasks)_config\[\s*["']([^"'\n]+)["']/;

/** What can be told of a crew.py from its text alone. It is never run. */
export function scanModule(source: string): Module {
  // CrewAI's own template has its alternatives in comments.
  const text = withLf(source).replace(/#.*/g, "");
  const heads = [...text.matchAll(METHOD)];
  const methods = heads.map(({ 1: decorator, 2: name = "", index }, at): Method => {
    const body = text.slice(index, heads[at + 1]?.index);
    return { name, decorator: decorator ?? null, key: CONFIG_KEY.exec(body)?.[1] ?? name, body };
  });
  return {
    methods,
    isHierarchical: /Process\.hierarchical|process\s*=\s*["']hierarchical/.test(text),
    manager: managerIn(text, methods),
  };
}

export function methodsOf(module: Module | null, decorator: string): Method[] {
  return module?.methods.filter((method) => method.decorator === decorator) ?? [];
}

/** It is a method's result, a variable, or built on the spot. */
function managerIn(text: string, methods: readonly Method[]): string | null {
  const passed = [...text.matchAll(/\bmanager_agent\s*=\s*(?:self\.)?(\w+)/g)].at(-1);
  const name = passed?.[1];
  if (name === undefined) return null;
  const method = methods.find((candidate) => candidate.name === name);
  if (method) return method.key;
  const built = name === "Agent" ? passed?.index : text.search(`\\b${name}\\s*=\\s*Agent\\(`);
  return CONFIG_KEY.exec(text.slice(built))?.[1] ?? name;
}
