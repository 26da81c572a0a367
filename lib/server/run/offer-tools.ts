import type { ToolPolicy } from "@/lib/agent/tool-policy";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { namesTool } from "@/lib/behaviour/names-tool";
import { isTool } from "@/lib/behaviour/results/is-tool";
import { parseJson } from "@/lib/formats/parse-json";
import type { RunTool } from "../model/run-tool";
import { boundTo, type Part } from "./part";
import { isRunHere, type Rig } from "./rig";

export type Script = Pick<BehaviourCase, "assertions" | "canned">;

const NOT_CANNED = "This tool cannot be used here: nothing is run for it, and no result is canned.";

/**
 * The tools of each part in one run. Its bound formula and MCP tools are real unless canned. Any
 * other that the case names, and that the part may use, is offered and only ever canned.
 */
export function offerTools(rig: Rig, script: Script): (part: Part) => RunTool[] {
  const { assertions, canned = [] } = script;
  const named = [...canned, ...assertions].flatMap((item) => ("tool" in item ? item.tool : []));
  // Shared between a team's members, so that results are given in the order of the calls.
  const calls = new Map<string, number>();

  function toolFor(id: string, isBound: boolean): RunTool {
    const results = canned.filter(({ tool }) => namesTool(tool, id));
    const real = isBound && isRunHere(id) && rig.tools.find((tool) => tool.id === id);
    if (real && results.length === 0) return real;
    const known = rig.catalog.find((capability) => capability.id === id);
    return {
      id,
      description: known?.description ?? id,
      inputSchema: known?.inputSchema ?? { type: "object", additionalProperties: true },
      canned: true,
      async call() {
        const made = calls.get(id) ?? 0;
        calls.set(id, made + 1);
        const next = results[made] ?? results.at(-1);
        return {
          output: next ? (parseJson(next.result) ?? next.result) : NOT_CANNED,
          isError: !next,
        };
      },
    };
  }

  return (part) => {
    const bound = boundTo(part).filter(isTool);
    const ids = [...bound, ...(part.tools.allow ?? []), ...rig.catalog.map(({ id }) => id)];
    const others = named
      .map((name) => ids.find((id) => namesTool(name, id)) ?? name.trim())
      .filter((id) => id !== "" && isTool(id) && mayUse(part.tools, id));
    return [...new Set([...bound, ...others])].map((id) => toolFor(id, bound.includes(id)));
  };
}

function mayUse({ allow, deny }: ToolPolicy, id: string): boolean {
  const covers = (rule: string) =>
    rule === id ||
    id.startsWith(`${rule}__`) ||
    (rule.endsWith("*") && id.startsWith(rule.slice(0, -1)));
  // `Bash(git:*)` grants a part of Bash, and as a denial leaves the rest.
  const isAllowed = allow?.some((rule) => covers(rule.replace(/^([^(]*)\(.*\)$/s, "$1"))) ?? true;
  return isAllowed && !deny.some(covers);
}
