/** How a host starts `muster mcp`. */
export interface Launch {
  command: string;
  args: string[];
}

export const FORMULAS_ONLY = "--formulas-only";

/** Right on any machine that has Muster on its PATH and the studio in the default folder. */
export const PORTABLE_LAUNCH: Launch = { command: "muster", args: ["mcp"] };

/** What an exported agent gets, so that it gains no power over the studio. */
export function formulasOnly({ command, args }: Launch): Launch {
  return { command, args: [...args, FORMULAS_ONLY] };
}

export function isPortable({ command, args }: Launch): boolean {
  return command === PORTABLE_LAUNCH.command && !args.includes("--data");
}

export function commandLine({ command, args }: Launch): string {
  return [command, ...args].map(shellWord).join(" ");
}

export function shellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  // Windows' own shell knows only double quotes.
  return /^[a-z]:\\/i.test(word) ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
