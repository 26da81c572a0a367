import { isRecord, type Json, type JsonRecord } from "../../json";

/** The release that exports are pinned to, and that `npm run test:hosts` runs them on. */
export const CREWAI_VERSION = "1.15.17";

/** The entries of agents.yaml or tasks.yaml, in order. */
export type Entries = ReadonlyMap<string, JsonRecord>;

/** A crew in CrewAI's own terms: its two files, and the little that only crew.py says. */
export interface Crew {
  agents: Entries;
  /** In the order in which they run. */
  tasks: Entries;
  /** The key of the agent that manages a hierarchical crew. */
  manager: string | null;
  /** The keys of the tasks that may be skipped. */
  conditional: readonly string[];
}

/** Keys whose values name Python in a crew's own module, and so fail beside any other. */
export const CODE_KEYS: readonly string[] = [
  "tools",
  "step_callback",
  "cache_handler",
  "callback",
  "callbacks",
  "output_json",
  "output_pydantic",
  "converter_cls",
];

export function entriesOf(value: Json | undefined): Entries {
  const all = Object.entries(isRecord(value) ? value : {});
  return new Map(all.flatMap(([key, entry]) => (isRecord(entry) ? [[key, entry]] : [])));
}

export function namesIn(value: Json | undefined): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}

export function without(record: JsonRecord, keys: readonly string[]): JsonRecord {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}
