import path from "node:path";
import { type AnyFormatId, FORMAT_LABELS } from "@/lib/formats/format-id";
import { realPathOf } from "../../disk/confine";

interface Move {
  variable: string;
  /** The host's folder under the variable's, and under the home folder. */
  under: string;
  usual: string;
}

const MOVES: Partial<Record<AnyFormatId, Move>> = {
  claude: { variable: "CLAUDE_CONFIG_DIR", under: "", usual: ".claude" },
  opencode: { variable: "XDG_CONFIG_HOME", under: "opencode", usual: ".config/opencode" },
  codex: { variable: "CODEX_HOME", under: "", usual: ".codex" },
  gemini: { variable: "GEMINI_CLI_HOME", under: ".gemini", usual: ".gemini" },
};

/**
 * Says when a variable sends a host away from its usual folder in the home. Muster does not follow
 * it: the server and a shell may disagree on it, and it may lead out of the target.
 */
export function movedSettingsNotes(home: string, format: AnyFormatId): string[] {
  const move = MOVES[format];
  const value = move && process.env[move.variable];
  if (!move || !value) return [];
  const read = path.resolve(value, move.under, "agents");
  const written = path.join(home, move.usual, "agents");
  if (realPathOf(read) === realPathOf(written)) return [];
  return [
    `\`${move.variable}\` is set, so ${FORMAT_LABELS[format]} will not see what Muster writes to \`~/${move.usual}\`. Make \`${read}\` a link to \`${written}\`, or install to a project.`,
  ];
}
