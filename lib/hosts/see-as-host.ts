import type { FormatId } from "@/lib/formats/format-id";
import type { SourceFile } from "@/lib/formats/source-file";
import { seeAsClaude } from "./claude";
import { seeAsCodex } from "./codex";
import { seeAsCopilot } from "./copilot";
import { seeAsCursor } from "./cursor";
import { seeAsGemini } from "./gemini";
import { type HostFile, toHostFile } from "./host-file";
import { HOST_VERSIONS } from "./host-versions";
import type { HostView } from "./host-view";
import { seeAsOpenCode } from "./opencode";
import { seeAsSkillLoader } from "./skill";

const HOSTS: Partial<Record<FormatId, (file: HostFile) => HostView>> = {
  claude: seeAsClaude,
  legion: seeAsClaude,
  opencode: seeAsOpenCode,
  codex: seeAsCodex,
  gemini: seeAsGemini,
  copilot: seeAsCopilot,
  cursor: seeAsCursor,
  skill: seeAsSkillLoader,
};

/** Whether each model is proved against the running host, or rests on its documentation. */
export const HOST_EVIDENCE: Partial<Record<FormatId, { ran: boolean; version: string | null }>> = {
  claude: { ran: true, version: HOST_VERSIONS.claude },
  legion: { ran: true, version: HOST_VERSIONS.claude },
  opencode: { ran: true, version: HOST_VERSIONS.opencode },
  codex: { ran: true, version: HOST_VERSIONS.codex },
  gemini: { ran: true, version: HOST_VERSIONS.gemini },
  copilot: { ran: false, version: null },
  cursor: { ran: false, version: null },
  // All four of the hosts that are run load skills, so there is no one version.
  skill: { ran: true, version: null },
};

/** What the format's host makes of the file. Null for a format that no host loads by itself. */
export function seeAsHost(format: FormatId, file: SourceFile): HostView | null {
  const see = HOSTS[format];
  if (!see) return null;
  const hostFile = toHostFile(file);
  const view = see(hostFile);
  if (!view.loads || hostFile.foreignEncoding !== "Windows-1252") return view;
  const note = "The file is saved as Windows-1252, so each character outside ASCII is garbled.";
  return { ...view, notes: [note, ...view.notes] };
}
