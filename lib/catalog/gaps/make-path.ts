import type { PlannedTool } from "./tooling-plan";

export type Maker = "formula" | "mcp" | "skill";

const PAGES: Record<Maker, string> = {
  formula: "/catalog/formulas/new",
  mcp: "/catalog/servers/new",
  skill: "/catalog/skills/new",
};

/** What came back from a page that makes a capability, and what it was made for. */
export interface Made {
  id: string;
  labels: string[];
  /** The missing id that it stands in for. */
  instead: string | null;
}

export const MADE_PARAMS = ["made", "computes", "instead"] as const;

/** The page that makes the tool. The way back to `here` says what the tool is then bound to. */
export function makePath(maker: Maker, tool: PlannedTool, purpose: string, here: string): string {
  const [path, search] = here.split("?");
  const back = new URLSearchParams(search);
  for (const name of MADE_PARAMS) back.delete(name);
  for (const label of tool.outputs) back.append("computes", label);
  if (tool.id !== null) back.set("instead", tool.id);
  const query = new URLSearchParams({
    name: maker === "mcp" && tool.kind !== "mcp" ? "" : tool.name,
    outputs: tool.outputs.join(","),
    for: purpose.slice(0, 400),
    back: `${path}?${back}`,
  });
  return `${PAGES[maker]}?${query}`;
}

export function readMade(query: Pick<URLSearchParams, "get" | "getAll">): Made | null {
  const id = query.get("made");
  return id ? { id, labels: query.getAll("computes"), instead: query.get("instead") } : null;
}
