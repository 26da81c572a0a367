import type { Capability } from "../capability";

export type GapCause =
  | "no-calculation"
  | "no-label"
  | "cannot-compute"
  | "missing"
  | "whole-server"
  | "unbindable"
  | "undeclared"
  | "not-wired"
  | "denied"
  | "not-bound"
  | "not-in-prompt"
  | "only-canned"
  | "outside-source";

/** In its texts, code stands between backticks. */
export interface Gap {
  cause: GapCause;
  /** The capability that it is about. Null for a number that has none. */
  id: string | null;
  /** The computed outputs that depend on it. */
  labels: string[];
  message: string;
  remedy: string;
}

export interface Existing {
  capability: Capability;
  /** A required capability binds. Any other is only granted or loaded. */
  isBound: boolean;
  labels: string[];
}

export interface GapReport {
  exists: Existing[];
  /** Advice, which stops nothing. */
  suggested: Gap[];
  blocks: Gap[];
}
