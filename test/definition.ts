import { type Agent, blankAgent } from "@/lib/agent/agent";
import { contentOf } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import type { FormatId } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import type { RawFile } from "@/lib/formats/source-file";

/** Frontmatter with these lines, and a short prompt. */
export function withFrontmatter(...lines: string[]): string {
  return ["---", ...lines, "---", "", "You read tide tables.", ""].join("\n");
}

export function contentFrom(
  text: string,
  format: FormatId = "claude",
  path?: string,
): AgentContent {
  const { folder, suffix } = FORMATS[format];
  return contentOf({ path: path ?? `${folder}/tides${suffix}`, text, encoding: "utf-8" }, format);
}

export function rawFile(path: string, text: string): RawFile {
  return { path, bytes: new TextEncoder().encode(text) };
}

export function tideAgent(fields: Partial<Agent> = {}): Agent {
  return {
    ...blankAgent(),
    name: "tides",
    description: "Plans sailings.",
    prompt: "You read tide tables.",
    ...fields,
  };
}
