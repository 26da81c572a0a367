import type { JsonRecord } from "@/lib/formats/json";
import type { Example } from "./formula/formula";

export const CAPABILITY_KINDS = ["host", "skill", "mcp", "formula", "data"] as const;
export type CapabilityKind = (typeof CAPABILITY_KINDS)[number];

/** Something that really exists for an agent to use. */
export interface Capability {
  /**
   * A tool's is its name on a host: `Bash`, `mcp__<server>__<tool>`, `mcp__muster__<formula>`.
   * The others are `skill:<name>` and `data:<name>`.
   */
  id: string;
  kind: CapabilityKind;
  title: string;
  description: string;
  inputSchema: JsonRecord | null;
  /** The names of the values that it returns, where they are known. */
  outputs: string[];
  /** A formula's worked examples. */
  examples?: Example[];
  /** Why it cannot be bound now, as a sentence, or null when it can. */
  unbindable: string | null;
  /** Where its data comes from, as declared. */
  dataSource: { name: string; isRegistered: boolean } | null;
  /** Addresses that it reaches, or tells its user to reach, and does not declare. */
  undeclared: string[];
  /** Changes whenever what it does may have changed. */
  fingerprint: string;
}

export const FORMULA_SERVER = "muster";

export function mcpToolId(server: string, tool: string): string {
  return `mcp__${server}__${tool}`;
}
