import type { ActionKind } from "@/lib/agent/propose/action";
import type { Language } from "@/lib/agent/vocabulary";
import type { RoleType } from "../../vocabulary";

export interface Temperament {
  personality: string;
  style: string;
}

/** In all of these, `{item}`, `{items}`, `{anItem}` and `{party}` stand for the person's nouns. */
export interface CraftWords {
  /** Ends a role's title where the steps name no role. */
  title: string;
  /** Patterns for the verbs that mean this work. In English they match a word's start. */
  cues: string;
  character: string;
  expertise: string;
  method: string[];
  /** What its `field` holds. */
  result: string;
  /** Its answer in the ordinary case. */
  reply: string;
  hardCase: { ask: string; reply: string };
  edgeCase: string;
  failure: { scenario: string; recovery: string };
  criterion: { metric: string; target: string };
  soul: Temperament & { principles: string[] };
}

/** How one kind of step is done well in any business. */
export interface Craft extends Record<Language, CraftWords> {
  id: string;
  /** Its output is at `key.field`. */
  key: string;
  field: string;
  roleType: RoleType;
  /** The kind of agent whose knowledge of a topic suits it. */
  kind: ActionKind | null;
  /** What it needs besides `Read`. */
  tools: string[];
  /** It passes or fails the work. */
  judges?: boolean;
  /** What it does cannot be taken back. */
  commits?: boolean;
  /** A person does the work itself, and the member prepares it and records the result. */
  inPerson?: boolean;
}
