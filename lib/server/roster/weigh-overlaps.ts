import { setImmediate as letOthersRun } from "node:timers/promises";
import { z } from "zod";
import { describeFailure, ok } from "@/lib/result";
import type { PairedCase } from "@/lib/routing/gates/report";
import type { WeighedPair, WeighedSide } from "@/lib/routing/map/resolution";
import { workGivenUp } from "@/lib/routing/map/work-given-up";
import { plural } from "@/lib/text/plural";
import type { Actor } from "../actor/actor";
import { defineUseCase } from "../use-case";
import { listOverlaps, type PairSide } from "./list-overlaps";
import { previewClause } from "./preview-clause";

const PAIRS_AT_ONCE = 25;

/** A page of the pairs that have no live clause, with each side's proposed one tried. Stores nothing. */
export const weighOverlaps = defineUseCase({
  permission: "read",
  input: z.object({
    agent: z.string().optional(),
    with: z.string().optional(),
    q: z.string().optional(),
    page: z.int().optional(),
  }),
  async run(actor, filter) {
    const listed = await listOverlaps(actor, {
      ...filter,
      pageSize: PAIRS_AT_ONCE,
      isOpenOnly: true,
    });
    if (!listed.ok) return listed;
    const { total, page, pages } = listed.value;
    const pairs: WeighedPair[] = [];
    for (const { score, sides } of listed.value.pairs) {
      const [a, b] = sides;
      pairs.push({ score, sides: [await weigh(actor, a, b), await weigh(actor, b, a)] });
    }
    return ok({ pairs, total, next: page < pages ? page + 1 : null });
  },
});

async function weigh(actor: Actor, agent: PairSide, owner: PairSide): Promise<WeighedSide> {
  const { slug, name, description, proposed: topic } = agent;
  const hasClause = agent.live.length + agent.waiting.length > 0;
  const side = { slug, name, description, topic, hasClause, harms: [], gain: 0 };
  if (topic === "") return side;
  await letOthersRun();
  const tried = await previewClause(actor, { agent: slug, owner: owner.slug, topic });
  if (!tried.ok) return { ...side, harms: [describeFailure(tried.error)] };
  const { cases, errors } = tried.value;
  const count = (wanted: PairedCase["outcome"]): number =>
    cases.filter(({ outcome }) => outcome === wanted).length;
  const { had, lost } = await workGivenUp(agent, owner, topic);
  const harms = [...errors];
  if (count("regression") > 0) {
    harms.push(`${plural(count("regression"), "prompt")} would go to the wrong agent.`);
  }
  if (lost > 0) {
    harms.push(`It would lose ${lost} of ${plural(had, "request")} that its description promises.`);
  }
  return { ...side, harms, gain: count("fix") };
}
