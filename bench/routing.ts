import { describeFailure } from "@/lib/result";
import { localRouter } from "@/lib/routing/local-router";
import type { RosterAgent, Router } from "@/lib/routing/router";
import { fetchEmbedder } from "@/lib/server/embedding/fetch-embedder";
import { corpus } from "@/test/corpus";
import type { Measurement } from "./measurement";
import { BASELINES } from "./routing/baselines";
import { nobodyRates, percentOf } from "./routing/nobody-rates";
import { pairRates } from "./routing/pair-rates";
import { type Case, heldOut, type RoutingSet, readSets } from "./routing/read-sets";

const ROSTER_SIZES = [1, 14];
const FOLDER_SIZES = [2, 6, 40];

/** Accuracy on the half of each set that the router was not tuned on. The detail goes in tables. */
export async function benchRouting(): Promise<Measurement[]> {
  if (!corpus) return [];
  const model = await fetchEmbedder();
  if (!model.ok) console.warn(`The embedding method is skipped. ${describeFailure(model.error)}`);
  const routers = [localRouter(null), ...(model.ok ? [localRouter(model.value.embed)] : [])];
  const measurements: Measurement[] = [];
  const sets = readSets(corpus);
  for (const set of sets) {
    console.log(`${set.name}: ${set.roster.length} agents, ${set.cases.length} cases, in per cent`);
    measurements.push(...(await measureAccuracy(set, routers)));
    measurements.push(...(await measureNobody(set, routers)));
  }
  for (const router of routers) await printPairs(router, sets.at(-1)?.roster ?? []);
  return measurements;
}

async function printPairs(router: Router, others: readonly RosterAgent[]): Promise<void> {
  const table: Record<string, object> = {};
  for (const size of FOLDER_SIZES) {
    table[`paired, ${router.method}, folders of ${size}`] = await pairRates(router, others, size);
  }
  console.table(table);
}

async function measureAccuracy(set: RoutingSet, routers: Router[]): Promise<Measurement[]> {
  const prompts = set.cases.map(({ prompt }) => prompt);
  const table: Record<string, ReturnType<typeof accuracyOf>> = {};
  for (const [name, baseline] of Object.entries(BASELINES)) {
    table[name] = accuracyOf(set.cases, prompts.map(baseline(set.roster)));
  }
  for (const router of routers) {
    const routings = await router.route(set.roster, prompts);
    const rankings = routings.map(({ ranking }) => ranking.map(({ name }) => name));
    table[router.method] = accuracyOf(set.cases, rankings);
  }
  console.table(table);
  return routers.map(({ method }) => {
    const value = table[method]?.["top-1"] ?? Number.NaN;
    const aim = method === "lexical" ? set.aims?.lexical : set.aims?.embedding;
    return {
      what: `Top-1 on ${set.name}, ${method}`,
      unit: "%",
      value,
      beside: { what: "BM25", value: table.BM25?.["top-1"] ?? Number.NaN },
      ...(aim ? { aim: { text: `${aim} %`, met: value >= aim } } : {}),
    };
  });
}

function accuracyOf(
  cases: readonly Case[],
  rankings: readonly string[][],
): Record<"top-1" | "recall@5" | "top-1, both halves", number> {
  const within = (first: number): boolean[] =>
    cases.map(({ expected }, at) => rankings[at]?.slice(0, first).includes(expected) ?? false);
  const share = (hits: boolean[]): number => Number(percentOf(hits).toFixed(1));
  return {
    "top-1": share(heldOut(within(1))),
    "recall@5": share(heldOut(within(5))),
    "top-1, both halves": share(within(1)),
  };
}

async function measureNobody(set: RoutingSet, routers: Router[]): Promise<Measurement[]> {
  const table: Record<string, object> = {};
  const measurements: Measurement[] = [];
  for (const router of routers) {
    for (const size of new Set([...ROSTER_SIZES, set.roster.length])) {
      const rates = await nobodyRates(router, set, size);
      table[`nobody, ${router.method}, rosters of ${size}`] = Object.fromEntries(
        Object.entries(rates).map(([kind, rate]) => [kind, Math.round(rate)]),
      );
      if (size !== set.roster.length) continue;
      measurements.push({
        what: `Nobody on ${set.name}, ${router.method}, for another set's prompts`,
        unit: "%",
        value: rates.foreign,
        beside: { what: "prompts that fit an agent", value: rates.fitting },
        aim: {
          text: "at least half, beside at most a tenth",
          met: rates.foreign >= 50 && rates.fitting <= 10,
        },
      });
    }
  }
  console.table(table);
  return measurements;
}
