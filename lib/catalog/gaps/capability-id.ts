import { parseMcpTool } from "@/lib/formats/translate/tool-list";
import { type Capability, type CapabilityKind, FORMULA_SERVER } from "../capability";

/** What an id stands for, whether or not the catalog has it. */
export function kindOf(id: string): CapabilityKind {
  if (id.startsWith("skill:")) return "skill";
  if (id.startsWith("data:")) return "data";
  if (id.startsWith(`mcp__${FORMULA_SERVER}__`)) return "formula";
  return id.startsWith("mcp__") ? "mcp" : "host";
}

export function shortName(id: string): string {
  return id.replace(/^(?:skill:|data:|mcp__(?:.+?__)?)/, "");
}

/** Whether a name in a tool policy, which may be a whole server or end in `*`, takes in the id. */
export function covers(name: string, id: string): boolean {
  if (name.endsWith("*")) return id.startsWith(name.slice(0, -1));
  return name === id || (parseMcpTool(name)?.tool === "*" && id.startsWith(`${name}__`));
}

export function coveredBy(name: string, catalog: readonly Capability[]): Capability[] {
  return catalog.filter(({ id }) => covers(name, id));
}
