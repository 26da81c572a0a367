import type { Answers } from "@/lib/agent/answers";
import { proposeAgent } from "@/lib/agent/propose/propose-agent";
import { parseDescription } from "@/lib/routing/description";
import type { RosterAgent } from "@/lib/routing/router";
import { termsOf } from "@/lib/routing/terms";
import { slugFor } from "@/lib/text/slug-for";
import { firstFree } from "@/lib/text/slugify";
import { upperFirst } from "@/lib/text/upper-first";
import type { Cluster } from "./find-clusters";

const TOPICS_IN_SENTENCE = 4;
const MOST_EXCLUSIONS = 3;
const LONGEST_TOPIC = 80;

/** The cluster's work in one sentence, as a person would open the guided flow with it. */
export function sentenceFor({ role, skills, triggers }: Cluster): string {
  // Skills and phrases read as topics. A single word from a prompt is as often a verb.
  const named = [...skills, ...triggers.filter((trigger) => /[ \p{sc=Han}]/u.test(trigger))];
  const topics = [...new Set(named.length > 1 ? named : triggers)].slice(0, TOPICS_IN_SENTENCE);
  if (/\p{sc=Han}/u.test(role ?? topics.join("")) && !/\p{sc=Katakana}/u.test(topics.join(""))) {
    return `负责${topics.join("、")}${role ? `的${role}` : ""}`;
  }
  const list = new Intl.ListFormat("en-GB").format(topics);
  if (role === null) return `Handles ${list}`;
  const opening = upperFirst(role);
  return list ? `${opening} for ${list}` : opening;
}

/** The guided flow's proposal for that sentence, with its routing taken from the history. */
export function answersFor(
  cluster: Cluster,
  roster: readonly RosterAgent[],
  takenNames: readonly string[],
): Answers {
  const { answers } = proposeAgent(sentenceFor(cluster), { names: takenNames, tags: [] });
  const own = new Set(cluster.cases.positive.flatMap(termsOf));
  const exclusions = cluster.neighbours.slice(0, MOST_EXCLUSIONS).flatMap((owner) => {
    const description = roster.find(({ name }) => name === owner)?.description ?? "";
    const topic = topicsIn(description).find((one) => !termsOf(one).some((term) => own.has(term)));
    return { topic: topic ?? `${owner.replace(/[-_]+/g, " ")} work`, owner };
  });
  return {
    ...answers,
    name: firstFree(slugFor(cluster.title), (name) => takenNames.includes(name)),
    triggers: cluster.triggers,
    exclusions,
    shouldGet: cluster.cases.positive,
    shouldNotGet: cluster.cases.negative,
  };
}

/** What a neighbour keeps, in its own words. */
function topicsIn(description: string): string[] {
  const { triggers, claims } = parseDescription(description);
  return [...triggers, ...claims.split(/[.,;:，。；、]| and /)]
    .map((topic) => topic.trim())
    .filter((topic) => topic.length <= LONGEST_TOPIC && termsOf(topic).length > 1);
}
