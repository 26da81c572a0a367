import type { Division } from "@/lib/agent/vocabulary";
import type { ActionKind } from "./action";

/** An agent either judges other people's work or does the work itself. */
export type Stance = "judge" | "do";

export type Medium = "software" | "prose" | "business";

/** One mark of good work, worded so that a judge can check it and a doer can meet it. */
export interface Standard {
  title: string;
  /** Other words by which a person names this concern, in the notation of `mentions`. */
  cues: string;
  /** Completes both "Check that…" and "Make sure that…". */
  holds: string;
  why: string;
}

/** A fact about the person's situation that changes what an expert needs to know. */
export interface Choice {
  question: string;
  background: string;
  /** The first is recommended, unless the sentence mentions another's cues. */
  options: { label: string; cues: string; expertise: string }[];
}

export interface Knowledge {
  subject: string;
  expertise: string;
  standards: Standard[];
  /** A rule with no stance binds both. */
  rules: { rule: string; reason: string; stance?: Stance }[];
  /** What a doer hands over. */
  work?: { title: string; example: string; computed: boolean };
  /** What a judge reports. */
  finding?: string;
  success: string[];
  triggers: string[];
  requests: Record<Stance, string[]>;
  /** Nearby jobs that are someone else's, each with a request for it. */
  elsewhere: { topic: string; request: string }[];
  choice?: Choice;
}

export interface Topic {
  id: string;
  division: Division;
  medium: Medium;
  /** Any one of these shows the topic, in the notation of `mentions`. */
  evidence: string[];
  /** Words that show the evidence to mean something else. */
  unless?: string;
  /** Gives way to any more specific topic. */
  broad?: boolean;
  tags: string[];
  /** The kinds of work that the knowledge is written for, besides reviewing and advising. */
  does: ActionKind[];
  /** Tools that doing this work takes, beyond those of its kind. */
  needs?: string[];
  en: Knowledge;
  zh?: Knowledge;
}
