import { claude } from "./claude";
import { codex } from "./codex";
import { copilot } from "./copilot";
import { cursor } from "./cursor";
import type { AgentFormat } from "./format";
import type { FormatId } from "./format-id";
import { gemini } from "./gemini";
import { guild } from "./guild/guild";
import { legion } from "./legion/legion";
import { muster } from "./muster";
import { opencode } from "./opencode/opencode";
import { skill } from "./skill";

export const FORMATS: Record<FormatId, AgentFormat> = {
  claude,
  opencode,
  codex,
  gemini,
  copilot,
  cursor,
  skill,
  legion,
  guild,
  muster,
};
