import type { Agent } from "@/lib/agent/agent";
import type { RosterAgent, RouterMethod } from "../router";

export const SEATS = ["specialist", "tester", "coordinator"] as const;
export type Seat = (typeof SEATS)[number];
export type Confidence = "high" | "medium" | "low";

export const MAX_TEAM_SIZE = 4;

/** An agent that could be recommended. */
export interface Recruit extends RosterAgent, Pick<Agent, "tags" | "division"> {}

export interface Recommended {
  name: string;
  seat: Seat;
  /** Its own, else the one that its name and description point to, else null. */
  division: string | null;
  reason: string;
}

export interface Recommendation {
  method: RouterMethod;
  confidence: Confidence;
  team: Recommended[];
  /** From other divisions when confidence is low, and whoever a full team had no seat for. */
  alternatives: Recommended[];
  /** What the team lacks, and why. */
  notes: string[];
}
