import type { ActionKind } from "../action";

export interface Task {
  /** Null for a verb that says nothing about how the work is done. */
  kind: ActionKind | null;
  verb: string;
  subject: string | null;
  /** The verb and its object: "write release notes". */
  title: string;
  /** The whole clause as an order: "write release notes from merged PRs". */
  order: string;
}

/** What a sentence says about the job, in the person's own words. */
export interface Job {
  /** The sentence as a description, without "I need an agent that". */
  summary: string;
  /** All that it is to do, without what it must not. */
  claims: string;
  /** The words that say what the job is about, as against its sources, audience and concerns. */
  focus: string;
  kind: ActionKind | null;
  tasks: Task[];
  /** What the work is done to, with no article: "database migrations". */
  subject: string | null;
  /** Set when the sentence names a role: "Kubernetes cost" and "expert". */
  role: { field: string; noun: string } | null;
  concerns: string[];
  source: string | null;
  audience: string | null;
  /** Each is a whole rule: "never push to main", "no jargon". */
  prohibitions: string[];
}

/** A sentence of which nothing more is understood. */
export function bareJob(text: string): Job {
  return {
    summary: text,
    claims: text,
    focus: text,
    kind: null,
    tasks: [],
    subject: null,
    role: null,
    concerns: [],
    source: null,
    audience: null,
    prohibitions: [],
  };
}
