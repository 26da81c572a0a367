import type { Crew } from "./crew";

/** The placeholder that the generated module fills with the whole input, as JSON. */
export const INPUT = "team_input";

const PLACEHOLDER = /\{([A-Za-z_][\w-]*)\}/g;
const SPACED = /\{([A-Za-z_][\w-]*) \}/g;
const FILLED_KEYS = ["role", "goal", "backstory", "description", "expected_output", "output_file"];

export function placeholdersOf({ agents, tasks }: Crew): string[] {
  const names = [...agents.values(), ...tasks.values()]
    .flatMap((entry) => FILLED_KEYS.map((key) => entry[key]))
    .flatMap((text) => (typeof text === "string" ? [...text.matchAll(PLACEHOLDER)] : []))
    .flatMap(([, name]) => name ?? []);
  return [...new Set(names)];
}

/** CrewAI has no escape, but `{id }` is text to it. The crew's `own` placeholders stay as they are. */
export function asText(text: string, own: readonly string[]): string {
  return text.replace(PLACEHOLDER, (whole, name) => (own.includes(name) ? whole : `{${name} }`));
}

export function fromText(text: string, own: readonly string[]): string {
  return text.replace(SPACED, (whole, name) => (own.includes(name) ? whole : `{${name}}`));
}
