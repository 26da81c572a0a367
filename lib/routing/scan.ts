import { givingWay } from "./give-way";
import type { Meaning } from "./meaning";
import { overlapFinder } from "./overlap";
import type { Passage } from "./passage";
import { type Profile, profileOf } from "./profile";
import { rank, WORDS_BESIDE_MEANING } from "./rank";
import type { RosterIndex } from "./roster-index";
import type { Neighbour, RosterAgent } from "./router";
import { sensesOf } from "./sense";
import { dot } from "./vector";

/**
 * The roster's examples are routed from the likeliest to be lost to the least, until this many in
 * a row, divided by the roster's size, have stayed. Up to 69 agents of five examples, that is all.
 */
const PATIENCE = 24_000;
const LEAST_PATIENCE = 24;

/** The newcomer is the last agent of `index`. */
export async function scan(
  newcomer: RosterAgent,
  index: RosterIndex,
  meaning: Meaning | null,
): Promise<Neighbour[]> {
  await meaning?.learn(index.profiles);
  const senses = meaning && (await sensesOf(index.profiles, meaning));
  const roster = index.profiles.slice(0, -1);
  const giveWay = givingWay();
  const self = profileOf(newcomer);
  const neighbours = new Map<string, Neighbour>();
  const neighbour = (name: string): Neighbour => {
    const found = neighbours.get(name) ?? { name, overlap: null, loses: [], takes: [] };
    neighbours.set(name, found);
    return found;
  };

  for (const overlap of overlapFinder(index, senses)(roster.length)) {
    neighbour(overlap.b).overlap = overlap;
  }
  for (const { prompt, passage } of self.cases) {
    const { chosen } = rank(index, passage, meaning);
    if (chosen && chosen.name !== self.name) neighbour(chosen.name).takes.push(prompt);
    await giveWay(roster.length);
  }

  const atRisk = roster
    .flatMap(({ name, cases }) =>
      cases.map((one) => ({ name, one, pull: pullOf(self, one.passage, meaning) })),
    )
    .sort((a, b) => b.pull - a.pull);
  const patience = Math.max(LEAST_PATIENCE, PATIENCE / roster.length);
  let stayed = 0;
  for (const { name, one } of atRisk) {
    const isLost = rank(index, one.passage, meaning).chosen?.name === self.name;
    if (isLost) neighbour(name).loses.push(one.prompt);
    stayed = isLost ? 0 : stayed + 1;
    if (stayed >= patience) break;
    await giveWay(roster.length);
  }
  return [...neighbours.values()].sort(
    (a, b) => nearnessOf(b) - nearnessOf(a) || (a.name < b.name ? -1 : 1),
  );
}

/** A quick estimate of how well the agent fits a prompt, whoever else is there. */
function pullOf(profile: Profile, prompt: Passage, meaning: Meaning | null): number {
  let [claimed, mass] = [0, 1];
  for (const { term, subject, weight } of prompt.tokens) {
    const kindred = subject ? (profile.strengths.get(subject) ?? 0) / 2 : 0;
    claimed += weight * ((profile.strengths.get(term) ?? 0) + kindred);
    mass += weight;
  }
  const words = claimed / Math.sqrt(mass);
  const [target, centre] = [meaning?.vectorOf(prompt), meaning?.centresOf(profile).whole];
  return target && centre ? dot(target, centre) + WORDS_BESIDE_MEANING * words : words;
}

/** A prompt that changes hands counts for as much as a slight overlap. */
function nearnessOf({ overlap, loses, takes }: Neighbour): number {
  return (overlap?.score ?? 0) + 0.25 * (loses.length + takes.length);
}
