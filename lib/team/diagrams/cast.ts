import { parseCondition } from "../conditions/parse-condition";
import { type Link, linksOf } from "../links";
import type { Member } from "../member";
import type { Team } from "../team";
import { label } from "./label";
import { WORDS, type Words } from "./words";

/** A member, or a name that stands for none. */
export interface Figure {
  /** Made up, since a person's id may be `end` or hold any character. */
  key: string;
  id: string;
  label: string;
  member: Member | null;
}

export interface Arrow {
  from: Figure;
  to: Figure;
  link: Link;
}

/** What all four diagrams draw from. */
export interface Cast {
  team: Team;
  words: Words;
  figures: Figure[];
  arrows: Arrow[];
}

export function castOf(team: Team): Cast {
  const words = WORDS[team.language];
  const figures: Figure[] = team.members.map((member, index) => ({
    key: `m${index + 1}`,
    id: member.id,
    label: label(member.role) || label(member.id) || words.unnamed,
    member,
  }));
  const figureOf = (id: string): Figure => {
    const known = figures.find((figure) => figure.id === id);
    if (known) return known;
    const key = `m${figures.length + 1}`;
    const missing = { key, id, label: label(words.missing(id)), member: null };
    figures.push(missing);
    return missing;
  };
  const arrows = linksOf(team).map((link) => ({
    from: figureOf(link.from),
    to: figureOf(link.to),
    link,
  }));
  return { team, words, figures, arrows };
}

/** Why work takes a link, as a label. Empty when it always does. */
export function reasonOf(link: Link, words: Words): string {
  if (link.kind === "dispatch") return words.dispatched;
  if (link.kind === "step") return label(link.workflow.name);
  const { condition } = link.handoff;
  return parseCondition(condition).kind === "otherwise" ? words.otherwise : label(condition);
}

/** A workflow's step is worth an arrow only between members that no handoff joins already. */
export function withoutRepeatedSteps(arrows: readonly Arrow[]): Arrow[] {
  const joined = new Set<string>();
  return arrows.filter(({ from, to, link }) => {
    const pair = `${from.key} ${to.key}`;
    const isRepeat = link.kind === "step" && joined.has(pair);
    joined.add(pair);
    return !isRepeat;
  });
}
