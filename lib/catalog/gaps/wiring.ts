import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { parseTool } from "@/lib/formats/translate/tool-list";
import type { ComputedOutput } from "../binding";
import { covers, kindOf } from "./capability-id";
import type { Wiring } from "./tool-needs";

export function computingIds({ computedOutputs }: Pick<Wiring, "computedOutputs">): string[] {
  return [...new Set(computedOutputs.flatMap(({ tool }) => tool ?? []))];
}

export function requiredIds(wiring: Wiring): string[] {
  const bound = wiring.bindings.filter(({ required }) => required).map(({ id }) => id);
  return [...new Set([...computingIds(wiring), ...bound])];
}

/** `Bash(git:*)` grants a part of Bash, and as a denial leaves the rest. */
export function isGranted({ allow }: ToolPolicy, id: string): boolean {
  return allow?.some((name) => covers(parseTool(name).tool, id)) ?? true;
}

export function isDenied({ deny }: ToolPolicy, id: string): boolean {
  return deny.some((name) => covers(name, id));
}

/** Each computing tool is required, and whatever is required is granted. A denial is never lifted. */
export function wired(wiring: Wiring): Wiring {
  const { tools, bindings, computedOutputs } = wiring;
  const required = requiredIds(wiring);
  const grants = new Set(required.flatMap(grantFor).filter((id) => !isGranted(tools, id)));
  const ids = new Set([...bindings.map(({ id }) => id), ...required]);
  return {
    computedOutputs,
    bindings: [...ids].map((id) => ({ id, required: required.includes(id) })),
    tools: { ...tools, allow: tools.allow && [...tools.allow, ...grants] },
  };
}

/**
 * After a change to the outputs or the bindings. A tool that no longer computes anything is unbound,
 * and one that is no longer required loses its grant, unless it is the host's and has other uses.
 */
export function rewired(before: Wiring, change: Partial<Omit<Wiring, "tools">>): Wiring {
  const { computedOutputs, bindings } = { ...before, ...change };
  const [was, now] = [computingIds(before), computingIds({ computedOutputs })];
  const kept = bindings.filter(({ id }) => now.includes(id) || !was.includes(id));
  const after = { tools: before.tools, computedOutputs, bindings: kept };
  const dropped = requiredIds(before).filter(
    (id) => kindOf(id) !== "host" && !requiredIds(after).includes(id),
  );
  const allow = before.tools.allow?.filter((name) => !dropped.includes(name)) ?? null;
  return wired({ ...after, tools: { ...before.tools, allow } });
}

/** Without the rows that were left empty. */
export function namedOutputs(outputs: readonly ComputedOutput[]): ComputedOutput[] {
  return outputs.filter(({ label, tool }) => label.trim() !== "" || tool !== null);
}

function grantFor(id: string): string[] {
  const kind = kindOf(id);
  if (kind === "data") return [];
  return [kind === "skill" ? "Skill" : id];
}
