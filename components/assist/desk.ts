import type { AgentChange } from "@/lib/agent/agent";
import type { AgentContent } from "@/lib/formats/content";
import type { CheckOptions } from "@/lib/rules/check";
import type { Finding } from "@/lib/rules/finding";
import type { TeamCheckOptions } from "@/lib/rules/team/check-team";
import type { Team } from "@/lib/team/team";
import type { Part } from "../team/form/part";

export interface AgentDesk {
  kind: "agent";
  content: AgentContent;
  options: CheckOptions;
  onChange: (change: AgentChange, model: string) => void;
}

export interface TeamDesk {
  kind: "team";
  team: Part<Team>;
  options: TeamCheckOptions;
}

/** The design on the page as it is now, how it is checked, and how to change it. */
export type Desk = (AgentDesk | TeamDesk) & { slug?: string };

/** What a control asks for. `member` is a place in the team; a draft without one is for them all. */
export type Wish = { member?: number } & (
  | { kind: "rewrite" | "sharpen" | "cases" | "draft" }
  | { kind: "mend"; finding: Finding }
);
