import { type Completion, completionsAt } from "@/lib/design/completions";
import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { FORMATS } from "@/lib/formats/formats";
import { positionAt, type Span } from "@/lib/text/span";

/** One file, and what the source editor must know in order to help with it. */
export interface Source {
  text: string;
  syntax: "markdown" | "toml" | "yaml" | "plain";
  /** Keys to colour, where the language's own colours do not. */
  keys: readonly Span[];
  /** Suggestions come unasked down to this line. */
  lastKeyLine: number;
  complete(text: string, offset: number): Completion[];
}

export function agentSource(content: AgentContent): Source {
  const [{ text }] = content.files;
  const { entries, promptSpan, failure } = readContent(content);
  return {
    text,
    syntax: FORMATS[content.format].syntax,
    keys: entries.map(({ keySpan }) => keySpan),
    lastKeyLine: failure ? Number.POSITIVE_INFINITY : positionAt(text, promptSpan.start).line,
    complete: (typed, offset) => completionsAt(content.format, typed, offset),
  };
}
