export const ROUTER_METHODS = ["lexical", "embedding", "model"] as const;
export type RouterMethod = (typeof ROUTER_METHODS)[number];

/** What a router knows of an agent. Treat it as frozen: its analysis is remembered. */
export interface RosterAgent {
  name: string;
  description: string;
  /** Prompts that it should get. */
  examples: readonly string[];
  /** Prompts that it should not get. */
  counterExamples: readonly string[];
}

/** Why an agent stands where it does for a prompt. */
export interface Why {
  /** The prompt's words that it claims, as the prompt wrote them, the most telling first. */
  words: string[];
  /** The example or part of its description that is nearest to the prompt, if one counted. */
  nearest: string | null;
  /** The topic of the DO NOT TRIGGER clause, or the counter-example, that held it back. */
  excludedBy: string | null;
}

export interface Candidate {
  name: string;
  /** From 0 to 1. */
  score: number;
  why: Why;
}

export interface Routing {
  prompt: string;
  /** Best first, even where nobody is chosen. A model ranks only the agent that it chose. */
  ranking: Candidate[];
  /** Null when no agent fits. */
  chosen: string | null;
}

/** Two agents that claim the same work. */
export interface Overlap {
  a: string;
  b: string;
  /** From 0 to 1. */
  score: number;
  /** The phrases to blame, as each description words them. */
  phrases: { a: string[]; b: string[] };
}

/** An agent that a newcomer could be mistaken for. */
export interface Neighbour {
  name: string;
  /** What the two descriptions share, with the newcomer as `a`. Null if it is under the threshold. */
  overlap: Overlap | null;
  /** Its examples that go to the newcomer once that has joined. */
  loses: string[];
  /** The newcomer's examples that go to it even then. */
  takes: string[];
}

export interface Router {
  method: RouterMethod;
  /** For the model method: the model's label, and the router that makes its overlaps and scans. */
  asks?: { model: string; local: Router };
  /** An example that says the same as the prompt is left out while that prompt is scored. */
  route(
    roster: readonly RosterAgent[],
    prompts: readonly string[],
    options?: { ranked?: number },
  ): Promise<Routing[]>;
  /** The pairs over the threshold, highest first. */
  overlaps(roster: readonly RosterAgent[]): Promise<Overlap[]>;
  /** The newcomer is not one of `roster`. Nearest first. */
  scan(newcomer: RosterAgent, roster: readonly RosterAgent[]): Promise<Neighbour[]>;
}

/** One vector of unit length for each text. */
export type Embed = (texts: readonly string[]) => Promise<Float32Array[]>;
