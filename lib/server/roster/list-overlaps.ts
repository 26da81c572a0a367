import { setImmediate as letOthersRun } from "node:timers/promises";
import { z } from "zod";
import { ok } from "@/lib/result";
import { unclaimedTopicFor } from "@/lib/routing/clause-topic";
import { topicsLeftTo } from "@/lib/routing/map/topics-left-to";
import { db } from "../database/client";
import { studioRouter } from "../routing/open-router";
import { type LiveAgent, readRoster } from "../routing/read-roster";
import { defineUseCase } from "../use-case";
import { surveyRoster } from "./survey-roster";

export interface PairSide {
  slug: string;
  name: string;
  color: string | null;
  description: string;
  phrases: string[];
  /** What it could leave to the other side. Empty when nothing can be proposed. */
  proposed: string;
  /** What its live version leaves to the other side, and what only its draft does. */
  live: string[];
  waiting: string[];
}

export interface Pair {
  score: number;
  sides: [PairSide, PairSide];
}

const proposals = new WeakMap<LiveAgent, WeakMap<LiveAgent, string>>();

/**
 * A page of the overlapping pairs, worst first. A live clause lowers no score, so the pairs that
 * have one come last. `agent` and `with` are slugs.
 */
export const listOverlaps = defineUseCase({
  permission: "read",
  input: z.object({
    agent: z.string().default(""),
    with: z.string().default(""),
    q: z.string().default(""),
    page: z.int().min(1).default(1),
    pageSize: z.int().min(1).max(50).default(8),
    isOpenOnly: z.boolean().default(false),
  }),
  async run(_actor, { q, page: wanted, pageSize, isOpenOnly, ...chosen }) {
    const router = await studioRouter(db());
    const { overlaps, byName } = await surveyRoster(router, await readRoster(db()));
    const search = q.trim().toLowerCase();
    const isOf = (slug: string, names: string[]) =>
      slug === "" || names.some((name) => byName.get(name)?.slug === slug);
    const ofAgent = overlaps.filter(({ a, b }) => isOf(chosen.agent, [a, b]));
    const matching = ofAgent.filter(
      ({ a, b, phrases }) =>
        isOf(chosen.with, [a, b]) &&
        (search === "" ||
          [a, b, ...phrases.a, ...phrases.b].some((text) => text.toLowerCase().includes(search))),
    );
    const leaves = (agent: string, owner: string): boolean =>
      topicsLeftTo(byName.get(agent)?.description ?? "", owner).length > 0;
    const settled = new Set(matching.filter(({ a, b }) => leaves(a, b) || leaves(b, a)));
    const open = matching.filter((overlap) => !settled.has(overlap));
    const found = isOpenOnly ? open : [...open, ...settled];
    const pages = Math.max(1, Math.ceil(found.length / pageSize));
    const page = Math.min(wanted, pages);

    const pairs: Pair[] = [];
    for (const overlap of found.slice((page - 1) * pageSize, page * pageSize)) {
      const [a, b] = [byName.get(overlap.a), byName.get(overlap.b)];
      if (!a || !b) continue;
      const ofA = await sideOf(a, b, overlap.phrases.a);
      const ofB = await sideOf(b, a, overlap.phrases.b);
      pairs.push({
        score: overlap.score,
        sides: b.slug === chosen.agent ? [ofB, ofA] : [ofA, ofB],
      });
    }
    const involved = chosen.agent === "" ? [] : ofAgent.flatMap(({ a, b }) => [a, b]);
    return ok({
      method: router.method,
      pairs,
      total: found.length,
      /** How many of them have no live clause. */
      open: open.length,
      page,
      pages,
      /** The chosen agent and all that it overlaps, by slug. */
      involved: [...new Set(involved)].flatMap((name) => byName.get(name)?.slug ?? []),
    });
  },
});

async function sideOf(agent: LiveAgent, other: LiveAgent, phrases: string[]): Promise<PairSide> {
  const { slug, name, color, description, designId } = agent;
  // Choosing a topic takes a while, and reading SQLite never gives way.
  await letOthersRun();
  const draft = await db().draft.findUnique({ where: { designId }, select: { description: true } });
  const live = topicsLeftTo(description, other.name);
  const drafted = topicsLeftTo(draft?.description ?? "", other.name);
  const waiting = drafted.filter((topic) => !live.includes(topic));
  return {
    slug,
    name,
    color,
    description,
    phrases,
    proposed: proposedFor(agent, other),
    live,
    waiting,
  };
}

function proposedFor(agent: LiveAgent, other: LiveAgent): string {
  const known = proposals.get(agent) ?? new WeakMap<LiveAgent, string>();
  const topic = known.get(other) ?? unclaimedTopicFor(other, agent);
  proposals.set(agent, known.set(other, topic));
  return topic;
}
