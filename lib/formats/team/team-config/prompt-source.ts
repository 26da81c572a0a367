import { segmentsOf } from "../../paths";
import type { SourceFile } from "../../source-file";
import type { AgentEntry } from "./agent-schema";

/** Where a member's prompt is. */
export type PromptSource =
  | { kind: "none" | "inline" | "outside" }
  | { kind: "missing"; path: string }
  | { kind: "file"; file: SourceFile };

const PATH = /^(?:\S+|(?:\.{0,2}[/\\]|[\w-]+[/\\]|[a-z]:\\).*)\.(?:md|markdown|txt|prompt)$/i;
const OUTSIDE = /^(?:[/\\~]|[a-z]+:)/i;

export function looksLikePath(prompt: string): boolean {
  return PATH.test(prompt);
}

export function usualPromptPath(id: string): string {
  return `agents/${id}/prompt.md`;
}

/** `files` have paths from the definition's folder. */
export function promptSourceOf(
  { id, system_prompt: said }: Pick<AgentEntry, "id" | "system_prompt">,
  files: ReadonlyMap<string, SourceFile>,
): PromptSource {
  if (said === "") {
    const file = files.get(usualPromptPath(id));
    return file ? { kind: "file", file } : { kind: "none" };
  }
  if (!looksLikePath(said)) return { kind: "inline" };
  const segments = OUTSIDE.test(said) ? null : insideOf(segmentsOf(said));
  if (!segments) return { kind: "outside" };

  const path = segments.join("/");
  // It may be written from the project's root: `agent-team/agents/…`.
  const fromRoot = segments.slice(Math.max(segments.indexOf("agents"), 0)).join("/");
  const file = files.get(path) ?? files.get(fromRoot);
  return file ? { kind: "file", file } : { kind: "missing", path };
}

function insideOf(segments: readonly string[]): string[] | null {
  const inside: string[] = [];
  for (const segment of segments) {
    if (segment !== "..") inside.push(segment);
    else if (inside.pop() === undefined) return null;
  }
  return inside;
}
