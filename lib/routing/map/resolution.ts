import type { DraftEdit } from "@/lib/design/draft-edit";

/** One agent of an overlapping pair, with the clause that it could have. */
export interface WeighedSide {
  slug: string;
  name: string;
  description: string;
  /** What it could leave to the other side. Empty when nothing can be proposed. */
  topic: string;
  /** It leaves something to the other side already, live or in its draft. */
  hasClause: boolean;
  /** What the clause would cost, in sentences. */
  harms: string[];
  /** The prompts that the clause would put right. */
  gain: number;
}

export interface WeighedPair {
  score: number;
  sides: [WeighedSide, WeighedSide];
}

/** What is done about a pair, and to which of its agents. */
export type Resolution = { action: "leave" } | { action: "archive" | "clause"; slug: string };

/** From this score on, a clause would hand nearly all the work to one side. */
const DUPLICATE = 0.95;

export function proposeResolution({ score, sides: [a, b] }: WeighedPair): Resolution {
  if (score >= DUPLICATE || a.description === b.description) {
    // A copy's name is most often the original's with something added.
    return { action: "archive", slug: (a.slug.length > b.slug.length ? a : b).slug };
  }
  if (a.hasClause || b.hasClause) return { action: "leave" };
  // With nothing else to go by, the agent that claims more gives way to the narrower one.
  const [best] = [a, b]
    .filter(({ topic, harms }) => topic !== "" && harms.length === 0)
    .sort((x, y) => y.gain - x.gain || y.description.length - x.description.length);
  return best ? { action: "clause", slug: best.slug } : { action: "leave" };
}

interface Resolved {
  archived: string[];
  edits: { slug: string; edit: Extract<DraftEdit, { kind: "clauses" }> }[];
}

/** One edit an agent. A pair that loses an agent to the archive needs no clause. */
export function resolveAll(choices: readonly (WeighedPair & { chosen: Resolution })[]): Resolved {
  const archived = new Set(
    choices.flatMap(({ chosen }) => (chosen.action === "archive" ? chosen.slug : [])),
  );
  const clauses = new Map<string, { topic: string; owner: string }[]>();
  for (const { sides, chosen } of choices) {
    if (chosen.action !== "clause" || sides.some(({ slug }) => archived.has(slug))) continue;
    const [a, b] = sides;
    const [agent, owner] = a.slug === chosen.slug ? [a, b] : [b, a];
    const earlier = clauses.get(agent.slug) ?? [];
    clauses.set(agent.slug, [...earlier, { topic: agent.topic, owner: owner.name }]);
  }
  return {
    archived: [...archived],
    edits: Array.from(clauses, ([slug, own]) => ({
      slug,
      edit: { kind: "clauses", clauses: own },
    })),
  };
}
