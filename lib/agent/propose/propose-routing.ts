import type { Answers } from "@/lib/agent/answers";
import { termsOf } from "@/lib/routing/terms";
import type { Proposed, Understanding } from "./understand";
import { asSentence, capitalise, spaced, unrepeated } from "./wording";

const MAX_SUMMARY_LENGTH = 400;
const MAX_TRIGGERS = 5;
const MAX_REQUESTS = 5;

export function proposeSummary({ job, language, foreign }: Understanding): Proposed<string> {
  const isTooLong = job.summary.length > MAX_SUMMARY_LENGTH;
  const text = isTooLong ? (job.tasks[0]?.title ?? "") : job.summary;
  if (!/\p{L}/u.test(text))
    return { value: "", reason: "The sentence gives no short statement of the job." };
  return {
    value: foreign ? text : asSentence(text, language),
    reason: foreign
      ? "Your sentence as it is. Without a model, Muster proposes the rest only for English and Chinese."
      : "Your sentence, worded as a description. The host reads it to choose an agent.",
  };
}

/** Concerns are left out: alone, one such as "clarity" would draw work from every neighbour. */
export function proposeTriggers(
  { job, knowledge }: Understanding,
  numbers: readonly string[],
): Proposed<string[]> {
  const own = job.subject ?? job.role?.field ?? "";
  const hasBetter = knowledge !== null && (job.subject === null || numbers.length > 0);
  const isTooBare = hasBetter && !own.includes(" ");
  // "Valuation" or "total" alone would draw work from every neighbour too.
  const named = numbers.filter((label) => termsOf(label).length > 1);
  const value = unrepeated([isTooBare ? "" : own, ...named, ...(knowledge?.triggers ?? [])])
    .filter(Boolean)
    .slice(0, MAX_TRIGGERS);
  if (value.length === 0) return { value, reason: "The sentence names no subject to route by." };
  return {
    value,
    reason: knowledge
      ? "Its subject, and the words that people use for it."
      : "Its subject. Add the other words that people use for it.",
  };
}

export function proposeShouldGet(understanding: Understanding): Proposed<string[]> {
  const { job, knowledge, stance, phrases, subject } = understanding;
  const topical =
    job.kind === "advise"
      ? [...(knowledge?.requests.judge ?? []), ...(knowledge?.requests.do ?? [])]
      : (knowledge?.requests[stance] ?? []);
  const own = [
    ...job.tasks
      .filter((task) => task.kind === job.kind)
      .slice(0, 1)
      .map((task) => capitalise(task.order)),
    ...(job.kind === "advise" && job.role?.field ? [phrases.askAbout(subject)] : []),
  ];
  const value = unrepeated([...topical.slice(0, 3), ...own.map(spaced)]).slice(0, MAX_REQUESTS);
  const reason =
    topical.length > 0
      ? "Typical requests for this job."
      : "Made from your sentence. Add some as people would really type them.";
  return {
    value,
    reason: value.length > 0 ? reason : "The sentence gives nothing to make a request from.",
  };
}

type Boundaries = { [F in "nonGoals" | "exclusions" | "shouldNotGet"]: Proposed<Answers[F]> };

/** The nearby jobs that it leaves alone, as the prompt, the description and the cases each say it. */
export function proposeBoundaries({ job, knowledge }: Understanding): Boundaries {
  const claimed = new Set(termsOf(job.claims));
  const isClaimed = (topic: string): boolean => {
    const terms = termsOf(topic);
    return terms.filter((term) => claimed.has(term)).length * 2 >= terms.length;
  };
  const nearby = (knowledge?.elsewhere ?? []).filter(
    ({ topic }) => !topic.split(/ and |和/).some(isClaimed),
  );
  const because = (reason: string): string =>
    nearby.length > 0
      ? reason
      : "Muster knows no neighbouring job for this one. Name any that it should leave alone.";
  return {
    nonGoals: {
      value: nearby.map(({ topic }) => topic),
      reason: because("Nearby work that it could drift into."),
    },
    exclusions: {
      value: nearby.map(({ topic }) => ({ topic, owner: "" })),
      reason: because("Nearby topics. Name the agent that owns each, if there is one."),
    },
    shouldNotGet: {
      value: nearby.map(({ request }) => request),
      reason: because("Requests that sound close, but belong to another agent."),
    },
  };
}
