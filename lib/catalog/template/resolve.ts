import type { StoredTemplate } from "./template";

/** The first that has a template wins. */
export const LEVELS = [
  "debug",
  "step",
  "workflow",
  "user",
  "preference",
  "neutral",
  "own",
] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_TITLES: Record<Level, string> = {
  debug: "Chosen for this debug run",
  step: "For this step of this workflow",
  workflow: "For this workflow",
  user: "The user's own",
  preference: "The system's, for this preference",
  neutral: "The system's neutral one",
  own: "The agent's own prompt",
};

/** An empty text is an input that was not given. */
export interface Situation {
  agent: string;
  workflow: string;
  step: string;
  user: string;
  preference: string;
  isDebug: boolean;
  /** A template's id. */
  debugTemplate: string;
}

export interface Contender {
  template: StoredTemplate;
  level: Level;
  /** Why it is not in effect. */
  reason: string;
}

export interface Resolution {
  situation: Situation;
  level: Level;
  /** Null where the agent's own prompt stands. */
  winner: StoredTemplate | null;
  /** The others that are meant for this situation, in order of priority. */
  beaten: Contender[];
}

/** Which template is in effect, and why each of the others is not. */
export function resolveTemplate(
  templates: readonly StoredTemplate[],
  situation: Situation,
): Resolution {
  const ranked = templates
    .flatMap((template) => {
      const level = levelOf(template, situation);
      return level ? { template, level } : [];
    })
    .sort(byPriority);
  const best = ranked.find(
    ({ template, level }) => level === "debug" || template.status === "active",
  );
  const beaten = ranked
    .filter((entry) => entry !== best)
    .map((entry) => ({ ...entry, reason: whyBeaten(entry, best) }));
  const ignored = templates
    .filter(
      ({ id }) =>
        id === situation.debugTemplate && !ranked.some(({ template }) => template.id === id),
    )
    .map((template): Contender => ({ template, level: "debug", reason: "This is no debug run." }));
  return {
    situation,
    level: best?.level ?? "own",
    winner: best?.template ?? null,
    beaten: [...ignored, ...beaten],
  };
}

type Entry = Omit<Contender, "reason">;

function levelOf({ id, agent, scope }: StoredTemplate, situation: Situation): Level | null {
  if (situation.isDebug && id === situation.debugTemplate) return "debug";
  if (!same(agent, "") && !same(agent, situation.agent)) return null;
  switch (scope.owner) {
    case "step":
      return same(scope.workflow, situation.workflow) && same(scope.step, situation.step)
        ? "step"
        : null;
    case "workflow":
      return same(scope.workflow, situation.workflow) ? "workflow" : null;
    case "user":
      return scope.user === situation.user ? "user" : null;
    case "system":
      if (same(scope.preference, "")) return "neutral";
      return same(scope.preference, situation.preference) ? "preference" : null;
  }
}

function same(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** Within a level, one made for this agent leads, and then the latest. */
function byPriority(a: Entry, b: Entry): number {
  return (
    LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
    Number(b.template.agent !== "") - Number(a.template.agent !== "") ||
    b.template.updatedAt.getTime() - a.template.updatedAt.getTime() ||
    a.template.id.localeCompare(b.template.id)
  );
}

function whyBeaten({ template, level }: Entry, best: Entry | undefined): string {
  if (!best || template.status !== "active")
    return "It is a draft, and only an active one applies.";
  if (level !== best.level) return "A higher level has one.";
  return template.agent === "" && best.template.agent !== ""
    ? "The winner was made for this agent."
    : "The winner was changed more recently.";
}
