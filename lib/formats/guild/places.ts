import type { SourceFiles } from "../content";
import { fileNameOf } from "../paths";

export const AGENTS = ".guild/agents";
const PROPOSED = `${AGENTS}/proposed`;

export function isProposed(path: string): boolean {
  return `/${path}`.endsWith(`/${PROPOSED}/${fileNameOf(path)}`);
}

export function agentPath(role: string, proposed: boolean): string {
  return `${proposed ? PROPOSED : AGENTS}/${role}.md`;
}

/** Being in `agents/` is what registers an agent, so one that is not live waits below it. */
export function asProposed([file, ...rest]: SourceFiles): SourceFiles {
  return [{ ...file, path: `${PROPOSED}/${fileNameOf(file.path)}` }, ...rest];
}

/** The one skill that Muster writes for a role. */
export function skillName(role: string): string {
  return `${role}-core`;
}

export function skillFolder(role: string, proposed: boolean): string {
  return `.guild/skills/${proposed ? "proposed-" : ""}${skillName(role)}`;
}

export function mightBeEvals(path: string): boolean {
  return /(?:^|\/)skills\/[^/]+-core\/evals\.json$/.test(path);
}
