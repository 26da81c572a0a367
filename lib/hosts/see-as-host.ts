import type { FormatId } from "@/lib/formats/format-id";
import type { SourceFile } from "@/lib/formats/source-file";
import { seeAsClaude } from "./claude";
import { seeAsCodex } from "./codex";
import { seeAsCopilot } from "./copilot";
import { seeAsCursor } from "./cursor";
import { seeAsGemini } from "./gemini";
import type { HostView } from "./host-view";
import { seeAsOpenCode } from "./opencode";
import { seeAsSkillLoader } from "./skill";

const HOSTS: Partial<Record<FormatId, (text: string, path: string) => HostView>> = {
  claude: seeAsClaude,
  legion: seeAsClaude,
  opencode: seeAsOpenCode,
  codex: seeAsCodex,
  gemini: seeAsGemini,
  copilot: seeAsCopilot,
  cursor: seeAsCursor,
  skill: seeAsSkillLoader,
};

export const HOST_EVIDENCE: Partial<Record<FormatId, { ran: boolean; version: string | null }>> = {
  claude: { ran: true, version: "2.1.328" },
  legion: { ran: true, version: "2.1.328" },
  opencode: { ran: true, version: "1.18.33" },
  codex: { ran: true, version: "0.169.0" },
  gemini: { ran: true, version: "0.61.0" },
  copilot: { ran: false, version: null },
  cursor: { ran: false, version: null },
  skill: { ran: false, version: null },
};

/** What the format's host makes of the file. Null for a format that no host loads by itself. */
export function seeAsHost(format: FormatId, file: SourceFile): HostView | null {
  return HOSTS[format]?.(readAsUtf8(file), file.path) ?? null;
}

function readAsUtf8({ text, encoding }: SourceFile): string {
  if (encoding === "utf-8") return text;
  if (encoding === "utf-8-bom") return `\uFEFF${text}`;
  return encoding === "windows-1252" ? text.replace(/[^\p{ASCII}]/gu, "\uFFFD") : "";
}
