import { PART_TITLES, PARTS, type Template } from "./template";

/** With a backslash before it, a pair of braces is meant for the model. */
const VARIABLE = /(\\?)\{\{\s*([\p{L}_][\p{L}\p{N}_.-]*)\s*\}\}/gu;
const INPUT = /(?<!\\)\{\{\s*input\s*\}\}/;

/** Those that every design fills by itself. `input` is for the user prompt alone. */
export const BUILT_IN_VARIABLES = ["prompt", "name", "description", "input"];

export interface Rendered {
  prompt: string;
  /** The user prompt, cut wherever a run's input goes. Empty where the input goes as it is. */
  user: string[];
  /** They stay in the text as they were written. */
  unfilled: string[];
}

export function variablesOf({ parts }: Pick<Template, "parts">): string[] {
  const found = PARTS.flatMap((part) => [...parts[part].matchAll(VARIABLE)]);
  return [...new Set(found.flatMap(([, backslash, name = ""]) => (backslash ? [] : name)))];
}

/** Values are put in once and never read again, so that braces in them stay text. */
export function renderTemplate(
  { parts }: Pick<Template, "parts">,
  values: ReadonlyMap<string, string>,
): Rendered {
  const unfilled = new Set<string>();
  const fill = (text: string): string =>
    text.replace(VARIABLE, (written, backslash: string, name: string) => {
      if (backslash) return written.slice(1);
      const value = values.get(name);
      if (!value?.trim()) unfilled.add(name);
      return value?.trim() ? value : written;
    });
  const sections = PARTS.filter((part) => part !== "system" && part !== "user")
    .filter((part) => parts[part].trim())
    .map((part) => `## ${PART_TITLES[part]}\n\n${parts[part].trim()}`);
  const prompt = fill([parts.system.trim() || "{{prompt}}", ...sections].join("\n\n"));
  const user = parts.user.trim();
  const around = INPUT.test(user) ? user.split(INPUT) : [`${user}\n\n`, ""];
  return { prompt, user: user ? around.map(fill) : [], unfilled: [...unfilled] };
}
