import { parseDescription } from "../description";
import { termsOf } from "../terms";
import { nameInWords } from "./name-in-words";
import type { Recruit, Seat } from "./recommendation";

type SupportingSeat = Exclude<Seat, "specialist">;

interface Signs {
  division: string;
  /** In its name or a tag. */
  title: RegExp;
  claim: RegExp;
  /** Other work that goes by the same word. */
  unless: RegExp;
}

const SIGNS: Record<SupportingSeat, Signs> = {
  tester: {
    division: "testing",
    title: /\b(?:qa|test(?:s|er|ing)?|tdd|sdet|quality assurance)\b|测试/,
    claim:
      /\b(?:writes?|runs?|authors?|owns) (?:\w+ ){0,2}tests?\b|\btest (?:automation|strategy|suites?)\b|编写\S{0,6}测试/,
    unless: /\b(?:a ?\/?b|split|pen|penetration|usability|user) test/,
  },
  coordinator: {
    division: "project management",
    title:
      /\b(?:coordinator|orchestrator|(?:project|program|programme|delivery) manage\w+|(?:tech|team) lead|scrum master)\b|协调|项目经理/,
    claim:
      /\b(?:project|program|programme) manager\b|\b(?:coordinat|orchestrat|delegat)\w+ (?:[\w-]+ ){0,3}(?:teams?|agents|subagents|specialists)\b|协调\S{0,6}(?:团队|智能体)/,
    unless: /\b(?:container|kubernetes|event|travel|care) (?:orchestrat|coordinat)/,
  },
};

/** Words in a name that narrow nothing. */
const GENERAL = new Set(
  termsOf(`qa test tester tdd sdet quality assurance engineer writer automator automation unit
    coordinator orchestrator project program programme delivery manager management tech team lead
    scrum master senior mode`),
);

const fitnesses = new WeakMap<Recruit, Record<SupportingSeat, number>>();

/** 2 for an agent with the seat's title, 1 for one whose description claims its work, else 0. */
export function fitnessFor(seat: SupportingSeat, agent: Recruit): number {
  const known = fitnesses.get(agent) ?? {
    tester: readFitness("tester", agent),
    coordinator: readFitness("coordinator", agent),
  };
  fitnesses.set(agent, known);
  return known[seat];
}

function readFitness(seat: SupportingSeat, agent: Recruit): number {
  const { division, title, claim, unless } = SIGNS[seat];
  const titles = [agent.name, ...agent.tags].map(nameInWords).join(", ");
  if (unless.test(titles)) return 0;
  if (title.test(titles) || agent.division?.toLowerCase() === division) return 2;
  if (!claim.test(agent.description.toLowerCase())) return 0;
  return Number(claim.test(parseDescription(agent.description).claims.toLowerCase()));
}

/**
 * The best agent for the seat. A name that narrows it, as `vue-tester` does, counts in its favour
 * if the task has that word, and against it if not.
 */
export function bestFor(
  seat: SupportingSeat,
  roster: readonly Recruit[],
  task: string,
  scoreOf: (agent: Recruit) => number,
): Recruit | null {
  const terms = new Set(termsOf(task));
  const ranked = roster.flatMap((agent) => {
    const fitness = fitnessFor(seat, agent);
    if (fitness === 0) return [];
    const narrowing = termsOf(nameInWords(agent.name)).filter((term) => !GENERAL.has(term));
    const aptness = narrowing.some((term) => terms.has(term)) ? 0.5 : -narrowing.length / 2;
    return [{ agent, merit: fitness + aptness + scoreOf(agent) / 2 }];
  });
  return ranked.sort((a, b) => b.merit - a.merit)[0]?.agent ?? null;
}
