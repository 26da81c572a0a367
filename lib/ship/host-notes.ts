import type { AnyFormatId } from "@/lib/formats/format-id";
import { isProposed } from "@/lib/formats/guild/places";
import { NOT_LOADED, teamLines } from "@/lib/formats/guild/team-lines";
import type { Placed } from "./place-design";

const IN_A_PROJECT: Partial<Record<AnyFormatId, string>> = {
  gemini:
    "Gemini CLI asks you to approve a project's agent before it loads it, and again after each change. Start it once in this folder.",
  codex: "Codex loads a project's agents only once you have marked the project as trusted.",
};

const ANYWHERE: Partial<Record<AnyFormatId, string>> = {
  "claude-plugin":
    "Claude Code does not look in `plugins/` by itself. Start it with `--plugin-dir` and the plugin's folder.",
  openclaw: "This writes the team's package only. Install to a gateway to create its agents.",
};

const PROPOSED =
  "A version that has never been live goes to `.guild/agents/proposed/`, where Guild does not use it. Publish it and install again to register it.";

const FOR_EVERY_SESSION =
  "In the home folder, a team's coordinator becomes the host's own instructions, for every project.";

/** What a person must know or do before a host uses what was written for it. */
export function hostNotes(
  format: AnyFormatId,
  placed: readonly Placed[],
  isHome: boolean,
): string[] {
  const paths = placed.flatMap(({ files }) => files.map(({ path }) => path));
  const listed = format === "guild" ? placed.flatMap(({ indexed }) => indexed) : [];
  const mains = isHome ? paths.filter((path) => /^\.\w+\/(?:AGENTS|GEMINI)\.md$/.test(path)) : [];
  return [
    !isHome && IN_A_PROJECT[format],
    ANYWHERE[format],
    mains.length > 0 &&
      (format === "cursor"
        ? "Cursor reads no instructions from the home folder. Paste `.cursor/AGENTS.md`, the team's coordinator, into its user rules."
        : FOR_EVERY_SESSION),
    format === "guild" && paths.some(isProposed) && PROPOSED,
    listed.length > 0 && [NOT_LOADED, ...teamLines(listed)].join("\n"),
  ].filter((note) => typeof note === "string");
}
