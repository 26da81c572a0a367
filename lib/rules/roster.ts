import { indexLookalikes } from "./lookalikes";

export interface OtherAgent {
  name: string;
  description: string;
  /** A path on the command line, a phrase in the studio. */
  label: string;
}

/** How one agent stands among those that its host loads with it. */
export interface Neighbours {
  /** A few of the others with its name, and how many there are in all. */
  namesakes: { some: OtherAgent[]; total: number };
  isNameTaken(name: string): boolean;
  lookalike: OtherAgent | null;
}

const NAMESAKES_SHOWN = 3;

/** Indexes a roster once, so that placing each agent in it takes constant time. */
export function indexRoster(agents: readonly OtherAgent[]): (agent: OtherAgent) => Neighbours {
  const members = new Set(agents);
  const byName = new Map<string, OtherAgent[]>();
  for (const agent of agents) {
    const namesakes = byName.get(agent.name);
    if (namesakes) namesakes.push(agent);
    else if (agent.name !== "") byName.set(agent.name, [agent]);
  }
  const findLookalike = indexLookalikes(agents);

  return (agent) => {
    const isMember = members.has(agent);
    const named = byName.get(agent.name) ?? [];
    const others = named.slice(0, NAMESAKES_SHOWN + 1).filter((other) => other !== agent);
    return {
      namesakes: {
        some: others.slice(0, NAMESAKES_SHOWN),
        total: Math.max(0, named.length - (isMember ? 1 : 0)),
      },
      isNameTaken: (name) => byName.has(name),
      lookalike: findLookalike(agent),
    };
  };
}
