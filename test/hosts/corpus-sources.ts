import type { AgentContent } from "@/lib/formats/content";
import { discover } from "@/lib/formats/discover";
import type { FormatId } from "@/lib/formats/format-id";
import { corpusFiles } from "../corpus";

export interface Source {
  label: string;
  content: AgentContent;
}

/** The corpus's folders of agents and skills, each named after its format. */
export const CORPUS_FORMATS: readonly FormatId[] = [
  "claude",
  "codex",
  "copilot",
  "gemini",
  "guild",
  "opencode",
  "skill",
];

export function corpusSources(format: FormatId): Source[] {
  const { found } = discover(corpusFiles(format), { from: format });
  return found.map(({ path, content }) => ({ label: path, content }));
}
