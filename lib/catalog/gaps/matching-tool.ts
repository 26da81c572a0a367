import { comparable } from "@/lib/agent/propose/mentions";
import type { Capability } from "../capability";
import { calculationOf } from "./calculations";

export const SHELLS: readonly string[] = ["Bash", "PowerShell"];

/** Many tools have an output of such a name, so alone it matches only a tool's title. */
const GENERIC = /^ (?:score|rank|total|value|price|cost|rate|ratio|amount|estimate|评 分|排 名) $/;

/** Of the host's tools only a shell works anything out, and a data source never does. */
export function canCompute({ id, kind }: Capability): boolean {
  return kind === "host" ? SHELLS.includes(id) : kind !== "data";
}

export function isUsable({ unbindable, undeclared }: Capability): boolean {
  return unbindable === null && undeclared.length === 0;
}

/**
 * The tool that is named for this number. Being about the same subject is not enough, because a
 * wrong tool would pass every test: "essay score" must not find the lead score.
 */
export function matchingTool(label: string, catalog: readonly Capability[]): Capability | null {
  const tools = catalog.filter((one) => one.kind !== "host" && canCompute(one) && isUsable(one));
  const names = [label, ...(calculationOf(label)?.names ?? [])].map(comparable);
  return tools.find((tool) => names.some((name) => gives(tool, name))) ?? null;
}

function gives({ title, outputs }: Capability, name: string): boolean {
  const words = name.trim().split(" ");
  if (name.trim() === "") return false;
  const own = comparable(title.replace(/^(?:calculate|compute|get)[ _-]|[ _-]calculator$/i, ""));
  if (own === name) return true;
  if (GENERIC.test(name)) return false;
  const isSaid = (output: string) => words.every((word) => `${own}${output}`.includes(` ${word} `));
  return outputs.map(comparable).some((output) => name.endsWith(output) && isSaid(output));
}
