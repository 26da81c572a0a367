import { termsOf } from "../terms";
import type { Recruit } from "./recommendation";

const taggedAgents = new WeakMap<Recruit, Recruit>();
const taggedRosters = new WeakMap<readonly Recruit[], readonly Recruit[]>();

/**
 * A host never sees tags, so the router does not know them. Here they are read as claims.
 * The same objects come back each time, since the router remembers its analysis by them.
 */
export function withTags(roster: readonly Recruit[]): readonly Recruit[] {
  if (roster.every(({ tags }) => tags.length === 0)) return roster;
  const tagged = taggedRosters.get(roster) ?? roster.map(claimingTags);
  taggedRosters.set(roster, tagged);
  return tagged;
}

/** The tags whose every word is in the text. */
export function tagsIn(text: string, tags: readonly string[]): string[] {
  const terms = new Set(termsOf(text));
  return tags.filter((tag) => {
    const wanted = termsOf(tag);
    return wanted.length > 0 && wanted.every((term) => terms.has(term));
  });
}

function claimingTags(agent: Recruit): Recruit {
  if (agent.tags.length === 0) return agent;
  // In front, where no DO NOT TRIGGER clause can run on into them.
  const description = `${agent.tags.join(", ").replaceAll("-", " ")}. ${agent.description}`;
  const tagged = taggedAgents.get(agent) ?? { ...agent, description };
  taggedAgents.set(agent, tagged);
  return tagged;
}
