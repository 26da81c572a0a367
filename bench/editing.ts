import { setTimeout as sleep } from "node:timers/promises";
import { dequal } from "dequal";
import { LONGEST_WAIT_MS } from "@/components/editor/autosave";
import type { DesignKind } from "@/lib/design/design-kind";
import type { Draft } from "@/lib/design/draft";
import { serveStudio } from "@/test/running-studio";
import { Person, type Tally, wordOf } from "./editing-person";
import { prepareStudio } from "./editing-studio";
import { type Measurement, percentile } from "./measurement";

const PEOPLE = 50;
const SECONDS = Number(process.env.MUSTER_BENCH_SECONDS ?? 60);
const SAVE_AIM_MS = 100;
const SEEN_AIM_MS = 300;
const SETTLE_MS = 1_500;

const TEN = Array.from({ length: 10 }, (_, at): DesignKind => (at % 2 ? "agent" : "team"));
const SCENES: Record<string, DesignKind[]> = {
  "one agent": ["agent"],
  "one team of 70 KB": ["team"],
  "five agents and five teams": TEN,
};

interface Outcome extends Tally {
  lost: number;
}

/** Members who are signed in, each with a stream and a save a second, beside two who are alone. */
export async function benchEditing(scratch: string): Promise<Measurement[]> {
  const scenes = Object.entries(SCENES).map(([name, kinds], scene) => ({
    name,
    drafts: kinds.map((kind, at) => [`draft-${scene}-${at}`, kind] as const),
    alone: [`alone-${scene}`, kinds[0] ?? "agent"] as const,
  }));
  const drafts = new Map(scenes.flatMap(({ drafts, alone }) => [...drafts, alone]));
  const cookies = await prepareStudio(`${scratch}/editing`, drafts, PEOPLE);
  const studio = await serveStudio(`${scratch}/editing`, { team: true });
  const urlOf = ([slug]: readonly [string, DesignKind]) => `${studio.url}/api/designs/${slug}`;
  const measurements: Measurement[] = [];
  try {
    for (const { name, drafts, alone } of scenes) {
      const pair = await edit([urlOf(alone)], cookies.slice(0, 2), SECONDS / 4);
      const crowd = await edit(drafts.map(urlOf), cookies, SECONDS);
      measurements.push(...compare(`${PEOPLE} people on ${name}`, crowd, pair));
    }
  } finally {
    await studio.stop();
  }
  if (studio.log()) throw new Error(`The server complained:\n${studio.log()}`);
  return measurements;
}

async function edit(urls: string[], cookies: string[], seconds: number): Promise<Outcome> {
  const tally: Tally = { sentAt: new Map(), saveMs: [], seenMs: [], errors: 0 };
  const people = cookies.map(
    (cookie, at) => new Person(at, urls[at % urls.length] ?? "", cookie, tally),
  );
  await Promise.all(people.map((person) => person.arrive()));
  const until = performance.now() + seconds * 1_000;
  await Promise.all(
    people.map(async (person, at) => {
      await sleep((at * LONGEST_WAIT_MS) / people.length);
      await person.type(until);
    }),
  );
  await sleep(SETTLE_MS);

  let lost = 0;
  for (const person of people) {
    const { content } = await person.call<Draft>("GET", "draft");
    const words = content.files[0].text.split(/\s/);
    for (let count = 1; count <= person.words; count++) {
      const word = wordOf(person.number, count);
      if (words.filter((other) => other === word).length !== 1) lost++;
    }
    if (!dequal(person.streamed?.content, content)) tally.errors++;
    person.leave();
  }
  return { ...tally, lost };
}

function compare(who: string, crowd: Outcome, pair: Outcome): Measurement[] {
  const p95 = (what: string, key: "saveMs" | "seenMs", aim: number): Measurement => {
    const value = percentile(crowd[key], 0.95);
    return {
      what: `${who}, ${what}, p95`,
      unit: "ms",
      value,
      beside: { what: "two people alone", value: percentile(pair[key], 0.95) },
      aim: { text: `under ${aim} ms`, met: value < aim },
    };
  };
  const faults = crowd.errors + crowd.lost;
  return [
    {
      what: `${who}, ${crowd.errors} errors and ${crowd.lost} lost`,
      unit: "saves",
      value: faults,
      beside: { what: `all that were sent in ${SECONDS} s`, value: crowd.sentAt.size },
      aim: { text: "none", met: faults === 0 },
    },
    p95("a save", "saveMs", SAVE_AIM_MS),
    p95("from sending a save until another has it", "seenMs", SEEN_AIM_MS),
  ];
}
