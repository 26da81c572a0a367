import fs from "node:fs";
import path from "node:path";
import { describeFailure } from "@/lib/result";
import { localRouter } from "@/lib/routing/local-router";
import type { RosterAgent, Router } from "@/lib/routing/router";
import { fetchEmbedder } from "@/lib/server/embedding/fetch-embedder";
import { generatePrompt, generateRoster } from "./generate-roster";
import { elapsed, type Measurement, percentile } from "./measurement";
import { timeProcess } from "./time-process";

const MUSTER = path.resolve(import.meta.dirname, "../bin/muster.js");
const LARGE = 1000;
const SMALL = 200;
const PROMPTS = 1000;
const ROUNDS = 15;

/** Generated text, so it needs no corpus. The first run embeds the large roster, and caches it. */
export async function benchRoutingScale(scratch: string): Promise<Measurement[]> {
  const model = await fetchEmbedder();
  if (!model.ok) console.warn(`The embedding method is skipped. ${describeFailure(model.error)}`);
  return [
    ...(await measureWarm(localRouter(null))),
    ...(model.ok ? await measureWarm(localRouter(model.value.embed)) : []),
    ...measureCold(scratch, model.ok ? model.value.folder : null),
  ];
}

/** Every vector is cached, those of the prompts and newcomers too, but each is new to the router. */
async function measureWarm(router: Router): Promise<Measurement[]> {
  const agents = generateRoster(LARGE + ROUNDS);
  const [roster, newcomers] = [agents.slice(0, LARGE), agents.slice(LARGE)];
  const prompts = newcomers.map((_, round) => generatePrompt(round));
  await router.route(agents, prompts);
  await router.route(roster, ["Warm up"]);

  const wordSets = roster.map(({ description }) => wordsIn(description));
  const jaccard = (text: string): number => elapsed(() => rankByJaccard(wordSets, text));
  const route = await medianOf(prompts, (prompt) => router.route(roster, [prompt]));
  const scan = await medianOf(newcomers, (agent) => router.scan({ ...agent }, roster));
  const figure = (what: string, value: number, limit: number, texts: string[]): Measurement => ({
    what: `${what} against 1,000 agents with six cases each, ${router.method}`,
    unit: "ms",
    value,
    beside: { what: "Jaccard on descriptions alone", value: percentile(texts.map(jaccard), 0.5) },
    aim: { text: `under ${limit} ms`, met: value < limit },
  });
  return [
    figure("Route one prompt", route, 30, prompts),
    figure(
      "Scan one new agent",
      scan,
      200,
      newcomers.map(({ description }) => description),
    ),
  ];
}

/** The built command line, from start to exit, with no vector cached. */
function measureCold(scratch: string, modelFolder: string | null): Measurement[] {
  const home = fs.mkdtempSync(path.join(scratch, "routing-"));
  const place = { cwd: home, home };
  const cases = Array.from({ length: PROMPTS }, (_, at) =>
    JSON.stringify({ prompt: generatePrompt(at) }),
  );
  const listed = ({ name, description }: RosterAgent): object => ({ name, description });
  fs.writeFileSync(
    path.join(home, "roster.json"),
    JSON.stringify(generateRoster(SMALL).map(listed)),
  );
  fs.writeFileSync(path.join(home, "cases.jsonl"), cases.join("\n"));

  const route = [MUSTER, "route", "roster.json", "--cases", "cases.jsonl", "--json", "--method"];
  const methods = [
    ["lexical"],
    ...(modelFolder ? [["embedding", "--model-folder", modelFolder]] : []),
  ];
  const bare = timeProcess(["--eval", ""], place);
  return methods.flatMap((method): Measurement[] => {
    const { ms, peakMb } = timeProcess([...route, ...method], place);
    const what = `Route 1,000 prompts against 200 agents from cold, ${method[0]}`;
    return [
      {
        what,
        unit: "ms",
        value: ms,
        beside: { what: "bare node", value: bare.ms },
        aim: { text: "under 30 s", met: ms < 30_000 },
      },
      {
        what: `${what}, peak memory`,
        unit: "MB",
        value: peakMb,
        beside: { what: "bare node", value: bare.peakMb },
        aim: { text: "under 600 MB", met: peakMb < 600 },
      },
    ];
  });
}

async function medianOf<T>(
  items: readonly T[],
  work: (item: T) => Promise<unknown>,
): Promise<number> {
  const times: number[] = [];
  for (const item of items) {
    const start = performance.now();
    await work(item);
    times.push(performance.now() - start);
  }
  return percentile(times, 0.5);
}

function wordsIn(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\w+/g));
}

function rankByJaccard(agents: readonly Set<string>[], text: string): number[] {
  const words = [...wordsIn(text)];
  const scores = agents.map((agent) => {
    const shared = words.filter((word) => agent.has(word)).length;
    return shared / (words.length + agent.size - shared);
  });
  return scores.sort((a, b) => b - a);
}
