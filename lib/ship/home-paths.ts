import type { AnyFormatId } from "@/lib/formats/format-id";

/** For each host that has user-level files: how a project's paths start, and how the home's do. */
const IN_HOME: Partial<Record<AnyFormatId, readonly (readonly [string, string])[]>> = {
  claude: [],
  opencode: [[".opencode/", ".config/opencode/"]],
  gemini: [["GEMINI.", ".gemini/GEMINI."]],
  codex: [["AGENTS.", ".codex/AGENTS."]],
  cursor: [["AGENTS.", ".cursor/AGENTS."]],
  skill: [],
  openclaw: [],
};

export function hasHome(format: AnyFormatId): boolean {
  return format in IN_HOME;
}

/** Where a project's file belongs under the home folder. */
export function homePath(format: AnyFormatId, path: string): string {
  const move = IN_HOME[format]?.find(([start]) => path.startsWith(start));
  return move ? move[1] + path.slice(move[0].length) : path;
}
