import type { Agent } from "@/lib/agent/agent";
import type { ToolPolicy } from "@/lib/agent/tool-policy";
import type { FormatIndex, KnownKey, Loss } from "../format";
import type { FormatId } from "../format-id";
import type { JsonRecord } from "../json";
import type { Syntax, Values } from "../syntax/syntax";

/** The fields that stand under a key of their own name wherever a format holds them. */
export const KEYED_FIELDS = [
  "name",
  "description",
  "model",
  "color",
  "division",
  "skills",
] as const;
export type KeyedField = (typeof KEYED_FIELDS)[number];

/** How a host says what an agent may use. */
export interface ToolCodec {
  keys: readonly string[];
  names: readonly string[];
  /** The sentence that explains a widening. */
  why: string;
  read(values: Values): ToolPolicy;
  /** The nearest that the host can say, in the style of `current`. A key left out is removed. */
  write(policy: ToolPolicy, current: Values): Values;
  /** Whether the keys hold more than the policy. By default, whether it would write them otherwise. */
  saysMore?(values: Values): boolean;
  /** For a host where comparing the policy with what was written would tell the wrong story. */
  losses?(policy: ToolPolicy, written: ToolPolicy, atHome: boolean): Loss[];
}

/** All that sets one format apart. Reading, editing and writing are the same for every dialect. */
export interface Dialect {
  id: FormatId;
  syntax: Syntax;
  folder: string;
  /** What follows the agent's name in its path, such as `.md`. */
  suffix: string;
  scansSubfolders: boolean;
  /** In the order in which they are written. */
  keys: readonly KnownKey[];
  fields: readonly KeyedField[];
  tools: ToolCodec;
  /** Whether the name is under `name`, may be, or is the file's name. */
  naming: "key" | "key-or-file" | "file";
  /** The names that the host takes as they are. Others become slugs. */
  validName: RegExp;
  builtInNames?: readonly string[];
  /** The host loads a file that is all prompt. */
  headerOptional?: boolean;
  /** The host refuses an agent with a blank prompt, or fails when it is called. */
  needsPrompt?: boolean;
  /** For Claude Code's family: the keys that are Claude Code's, and are kept under its name. */
  claudeKeys?: readonly string[];
  index?: FormatIndex;
  /** Whether the keys are such as only this format has. */
  recognises(values: Values): boolean;
  color?(color: string): string | null;
  /** Keys that a new file gets. */
  defaults?(agent: Agent): JsonRecord;
  /** Changes that the host forces on an agent before it is written, each with its loss. */
  adapt?(agent: Agent): { agent: Agent; losses: Loss[] };
}

export function hasAnyKey(values: Values, keys: readonly string[]): boolean {
  return keys.some((key) => values.has(key));
}

export function keyOrder({ keys }: Dialect): string[] {
  return keys.map(({ key }) => key);
}
