import type { Agent, AgentField } from "@/lib/agent/agent";
import type { AgentContent } from "@/lib/formats/content";
import type { AgentFormat, Reading } from "@/lib/formats/format";
import type { FormatId } from "@/lib/formats/format-id";
import type { SourceFile } from "@/lib/formats/source-file";
import type { HostView } from "@/lib/hosts/host-view";
import type { Span } from "@/lib/text/span";
import type { Fix, Severity } from "./finding";
import type { Neighbours } from "./roster";
import type { RosterCost } from "./roster-budget";

/** Past this many, more of the same helps nobody, and placing each one costs a pass of the text. */
export const MAX_FINDINGS_PER_RULE = 25;

/** Everything that a rule may look at. */
export interface Subject {
  content: AgentContent;
  /** The definition. Every span is an offset into its text. */
  file: SourceFile;
  format: AgentFormat;
  reading: Reading;
  /** The agent that the author meant. */
  agent: Agent;
  /** What the file's own host makes of it, or null where no host loads this format. */
  host: HostView | null;
  /** The formats whose profiles bind it. */
  profiles: readonly FormatId[];
  /** How a message refers to it, or null when it is simply "this agent". */
  label: string | null;
  neighbours: Neighbours;
  /** What its roster costs, if it is the costliest agent there, so that this is said once. */
  rosterCost: RosterCost | null;
}

/** A finding as a rule reports it, before settings and line numbers are applied. */
export interface Problem {
  message: string;
  remedy: string;
  field: AgentField | null;
  /** Left out, the problem stands at its field's value. */
  span?: Span;
  fix?: Fix | null;
  /** For a rule whose weight depends on the host or the profile. */
  severity?: Severity;
}

export interface Rule {
  id: string;
  severity: Severity;
  title: string;
  why: string;
  fixable: boolean;
  /**
   * `file`: the text as its own host reads it, whichever profiles are chosen.
   * `agent`: what the text means, under each chosen profile that lists the rule.
   * `text`: the characters alone, so it runs even on a file that cannot be read.
   */
  judges: "file" | "agent" | "text";
  /** One cause gives one finding: these rules, when they speak on the same field, say it better. */
  yieldsTo?: readonly string[];
  /** Silent while an ordinary `file` rule reports an error, which may well be the cause. */
  lastResort?: true;
  check(subject: Subject): Problem[];
}

export function byId<Listed extends Pick<Rule, "id">>(rules: readonly Listed[]): Listed[] {
  return rules.toSorted((a, b) => (a.id < b.id ? -1 : 1));
}
