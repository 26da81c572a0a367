import type { Agent, AgentChange, AgentField } from "@/lib/agent/agent";
import type { Span } from "@/lib/text/span";
import type { SourceFiles } from "./content";
import type { FormatId } from "./format-id";
import type { SourceFile } from "./source-file";

/** One top-level key of the frontmatter or TOML, as its author meant it. */
export interface Entry {
  key: string;
  value: unknown;
  keySpan: Span;
  valueSpan: Span;
  /** The agent's field that this key feeds, or null for a host's own or an unknown key. */
  field: AgentField | null;
}

/** A place where the text is not what a strict parser wants, and was read leniently. */
export interface Irregularity {
  kind:
    | "text-before-frontmatter"
    | "unquoted-colon"
    | "unquoted-hash"
    | "unindented-continuation"
    | "dashes-in-frontmatter"
    | "duplicate-key"
    | "invalid-value";
  key: string | null;
  span: Span;
}

export interface ReadFailure {
  span: Span;
  message: string;
  remedy: string;
}

export interface Reading {
  /** As much as could be read. Fields that the format does not hold are blank. */
  agent: Agent;
  entries: Entry[];
  /** Where the prompt stands in the definition's text. */
  promptSpan: Span;
  irregularities: Irregularity[];
  /** Set when the text is no usable definition. It can still be saved as a draft. */
  failure: ReadFailure | null;
}

/** Something that a format cannot express, or can only approximate. */
export interface Loss {
  /** An agent field, or the key of a host's own field. */
  field: string;
  fate: "approximated" | "lost";
  message: string;
  /** The agent would be allowed more than before. */
  widens: boolean;
}

export interface Written {
  /** Paths are relative to a project's root. */
  files: SourceFiles;
  losses: Loss[];
}

/** A key that the format knows, for completions and for spotting misspellings. */
export interface KnownKey {
  key: string;
  doc: string;
  values?: readonly string[];
}

export interface IndexEntry {
  agent: Agent;
  path: string;
  /** The skill that was written with it. */
  skill?: { name: string; path: string };
}

/** A list of agents that a system keeps beside them, such as Legion's catalog. */
export interface FormatIndex {
  /** Where it may be, in order of preference. A new one goes to the first. */
  paths: readonly [string, ...string[]];
  /** Fields that the definition has no place for, and that an export keeps here. */
  holds?: readonly AgentField[];
  /** The index with these agents entered, or null when it is not Muster's to change. */
  update(existing: string | null, entries: readonly IndexEntry[]): string | null;
  /**
   * The index without the entries of these files, and with whatever they displaced from `original`,
   * its text before they were entered. Null when there was none and nothing is left.
   */
  remove?(existing: string, paths: readonly string[], original: string | null): string | null;
}

export interface AgentFormat {
  id: FormatId;
  syntax: "markdown" | "toml" | "yaml";
  /** Where the host looks, from a project's root. */
  folder: string;
  /** What follows the agent's name in its path: `.md`, `.agent.md`, `/SKILL.md`. */
  suffix: string;
  scansSubfolders: boolean;
  /** The fields kept in the files. Every other field lives in the sidecar. */
  holds: readonly AgentField[];
  keys: readonly KnownKey[];
  /** Tool names as this host spells them. */
  toolNames: readonly string[];
  index?: FormatIndex;
  /** A list of the skills that are written with its agents. */
  skillIndex?: FormatIndex;
  /** How sure it is that this file is its own: 0 for not at all, and the highest wins. */
  detect(file: SourceFile): number;
  /** Never throws. */
  read(files: SourceFiles): Reading;
  /** Touches only the lines of the changed fields. */
  edit(files: SourceFiles, change: AgentChange): SourceFiles;
  /** `stem` names the file where the agent's name cannot. */
  write(agent: Agent, stem: string): Written;
}
