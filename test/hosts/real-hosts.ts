import type { RunHostId } from "@/lib/hosts/host-versions";
import { realClaude } from "./real-claude";
import { realCodex } from "./real-codex";
import { realGemini } from "./real-gemini";
import type { RealHost } from "./real-host";
import { realOpenCode } from "./real-opencode";

export const REAL_HOSTS: Record<RunHostId, RealHost> = {
  claude: realClaude,
  opencode: realOpenCode,
  gemini: realGemini,
  codex: realCodex,
};
