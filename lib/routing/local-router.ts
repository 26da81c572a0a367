import { explain } from "./explain";
import { givingWay } from "./give-way";
import { Meaning } from "./meaning";
import { overlapFinder } from "./overlap";
import { type Passage, readPassage } from "./passage";
import { isRead, profileOf } from "./profile";
import { rank } from "./rank";
import { indexOf, type RosterIndex } from "./roster-index";
import type { Embed, Overlap, RosterAgent, Router, Routing } from "./router";
import { scan } from "./scan";
import { sensesOf } from "./sense";

const RANKED = 5;
const PROMPTS_A_TURN = 64;
/** Beside looking at one agent. */
const PAIR_COST = 200;
const READING_COST = 500;

const meanings = new WeakMap<Embed, Meaning>();

/** Lexical without `embed`. What it learns of an agent is kept for as long as that object lives. */
export function localRouter(embed: Embed | null): Router {
  const meaning = embed && (meanings.get(embed) ?? new Meaning(embed));
  if (embed && meaning) meanings.set(embed, meaning);
  return {
    method: embed ? "embedding" : "lexical",

    async route(roster, prompts, { ranked = RANKED } = {}) {
      const index = await indexInTurns(roster);
      const giveWay = givingWay();
      const routings: Routing[] = [];
      const readFrom = async (start: number): Promise<{ prompt: string; passage: Passage }[]> => {
        const turn = prompts.slice(start, start + PROMPTS_A_TURN);
        const read = turn.map((prompt) => ({ prompt, passage: readPassage(prompt) }));
        const passages = read.map(({ passage }) => passage);
        if (roster.length > 0) await meaning?.learn(index.profiles, passages);
        return read;
      };
      const answer = async (read: { prompt: string; passage: Passage }[]): Promise<void> => {
        for (const { prompt, passage } of read) {
          routings.push({ prompt, ...routeOne(index, passage, meaning, ranked) });
          await giveWay(roster.length);
        }
      };
      // The model reads the next turn on its own thread while this one is ranked.
      let read = await readFrom(0);
      while (read.length > 0) {
        [read] = await Promise.all([readFrom(routings.length + read.length), answer(read)]);
      }
      return routings;
    },

    async overlaps(roster) {
      const index = await indexInTurns(roster);
      const find = overlapFinder(index, meaning && (await sensesOf(index.profiles, meaning)));
      const giveWay = givingWay();
      const overlaps: Overlap[] = [];
      for (const position of roster.keys()) {
        const found = find(position);
        overlaps.push(...found.map(reversed));
        await giveWay(2 * position + PAIR_COST * found.length);
      }
      return overlaps.sort((x, y) => y.score - x.score);
    },

    async scan(newcomer, roster) {
      if (roster.length === 0) return [];
      return scan(newcomer, await indexInTurns([...roster, newcomer]), meaning);
    },
  };
}

/** What `localRouter(null)` answers, for callers that cannot wait. */
export function routeByWords(
  roster: readonly RosterAgent[],
  prompt: string,
  ranked = RANKED,
): Routing {
  return { prompt, ...routeOne(indexOf(roster), readPassage(prompt), null, ranked) };
}

async function indexInTurns(roster: readonly RosterAgent[]): Promise<RosterIndex> {
  const giveWay = givingWay();
  for (const agent of roster.filter((one) => !isRead(one))) {
    profileOf(agent);
    await giveWay(READING_COST);
  }
  return indexOf(roster);
}

function reversed({ a, b, score, phrases }: Overlap): Overlap {
  return { a: b, b: a, score, phrases: { a: phrases.b, b: phrases.a } };
}

function routeOne(
  index: RosterIndex,
  prompt: Passage,
  meaning: Meaning | null,
  ranked: number,
): Omit<Routing, "prompt"> {
  const { standings, chosen } = rank(index, prompt, meaning, ranked);
  const shown = standings.slice(0, Math.max(0, ranked));
  return {
    ranking: shown.map((standing) => explain(standing, prompt, index, meaning)),
    chosen: chosen?.name ?? null,
  };
}
