import type { Question } from "../../discovery";
import type { Craft } from "../crafts/craft";
import type { Circumstance, When } from "../read/read-when";
import type { Case } from "./cases";

/** The answer that something comes from. */
export interface Origin {
  question: Question;
  answer: string;
}

/** A person who is called in, and how. */
export interface Call extends Origin {
  person: string;
  channel: string | null;
  minutes: number | null;
}

export interface Duty {
  does: string;
  /** What the "when" cell says, unless it became a condition. */
  when: string;
}

/** One visit of the work to the coordinator, a member or an approver. A member may have several. */
export interface Stage {
  kind: "dispatch" | "work" | "approval";
  actor: string;
  duties: Duty[];
  crafts: Craft[];
  origin: Origin;
  /** The work that it is for. Any other passes it by. Empty is all work. */
  only: Circumstance[];
  links: Link[];
  schedules: string[];
  minutes: number | null;
  channel: string | null;
}

export type Exit = { kind: "end" } | { kind: "referral" | "waiting"; call: Call };
export type Target = Stage | Exit;

/** A handover as it was described. Those of one stage may overlap, or leave gaps. */
export interface Link {
  to: Target;
  when: When;
  /** It is one of several from which the stage must choose. */
  isChoice?: boolean;
  /** Its condition was written for the step beyond `to`, which has since been put in the way. */
  isDiverted?: boolean;
}

/** A handover as it will run. Those of one stage take every value. */
export interface Route {
  cases: Case[];
  to: Target;
}

export const END: Exit = { kind: "end" };

export function makeStage(stage: Pick<Stage, "kind" | "actor" | "origin"> & Partial<Stage>): Stage {
  const blank = { duties: [], crafts: [], only: [], links: [], schedules: [] };
  return { ...blank, minutes: null, channel: null, ...stage };
}

export function always(to: Target): Link {
  return { to, when: { kind: "always" } };
}

export function inWords(words: string): When {
  return { kind: "condition", either: [{ measures: [], words }] };
}

export function isStage(target: Target): target is Stage {
  return "actor" in target;
}

export function isAhead(stages: readonly Stage[], from: Stage, to: Target): to is Stage {
  return isStage(to) && stages.indexOf(to) > stages.indexOf(from);
}

export function isBehind(stages: readonly Stage[], from: Stage, to: Target): boolean {
  return isStage(to) && stages.indexOf(to) <= stages.indexOf(from);
}

export function wordsOfStage({ actor, duties }: Stage): string {
  return [actor, ...duties.map(({ does }) => does)].join("; ");
}

/** Whether its work is to say yes or no. */
export function decides(stage: Stage): boolean {
  return stage.kind === "approval" || stage.crafts.some((craft) => craft.judges);
}

export function commits(stage: Stage): boolean {
  return stage.crafts.some((craft) => craft.commits);
}

export function divert(link: Link, to: Stage): void {
  Object.assign(link, { to, isDiverted: true });
}

/** Puts `stage` in the way of all the work that goes forward to `next`. */
export function insertBefore(stages: Stage[], next: Stage, stage: Stage): void {
  for (const earlier of stages.slice(0, stages.indexOf(next)))
    for (const link of earlier.links) if (link.to === next) divert(link, stage);
  stage.links.push(always(next));
  stages.splice(stages.indexOf(next), 0, stage);
}

/** Puts `stage` where the last stage, and any other that has no choice to make, ends the work. */
export function append(stages: Stage[], stage: Stage): void {
  for (const earlier of stages) {
    const endings = earlier.links.filter(({ to }) => to.kind === "end");
    const isLast = earlier === stages.at(-1);
    for (const link of endings) if (isLast || earlier.links.length === 1) divert(link, stage);
    if (isLast && endings.length === 0) earlier.links.push(always(stage));
  }
  stage.links.push(always(END));
  stages.push(stage);
}
