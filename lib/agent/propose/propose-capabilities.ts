import type { Answers } from "@/lib/agent/answers";
import { commonConcernsIn } from "./common-concerns";
import { mentions } from "./mentions";
import type { Medium, Standard } from "./topic";
import { about, type Proposed, type Understanding } from "./understand";
import { capitalise, distinct, quoted, spaced } from "./wording";

type Capability = Answers["capabilities"][number];

const FEWEST = 3;
const USUAL_COUNT = 5;
const MAX_CONCERNS = 8;

/** First what the sentence names, then what an expert in the topic would add, then the craft. */
export function proposeCapabilities(
  understanding: Understanding,
  medium: Medium,
  usualPractice: boolean,
): Proposed<Capability[]> {
  const { job, knowledge, lead, phrases, stance } = understanding;
  // "For accessibility" has named the topic itself, which all its standards are about.
  const isTopic = (concern: string): boolean =>
    knowledge !== null &&
    job.concerns.length === 1 &&
    mentions(concern, lead?.evidence.join("|") ?? "") !== null;
  const concerns = distinct(job.concerns)
    .filter((concern) => !isTopic(concern))
    .slice(0, MAX_CONCERNS);
  const unused = new Set(standardsFor(understanding, medium));

  const named = concerns.map((concern, index) => {
    const standard = [...unused].find(({ title = "", cues }) =>
      mentions(concern, `${title}|${cues}`),
    );
    if (standard) unused.delete(standard);
    const detail = standard
      ? phrases.standard(standard, stance, index)
      : phrases.concern(concern, stance, index);
    return { title: capitalise(concern), detail: spaced(detail) };
  });
  const expert = (knowledge?.standards ?? [])
    .filter((standard) => unused.has(standard))
    .slice(0, Math.max(USUAL_COUNT - named.length, 0))
    .map((standard, index) => ({
      title: standard.title,
      detail: spaced(phrases.standard(standard, stance, named.length + index)),
    }));
  const wanted =
    named.length + expert.length >= FEWEST ? 0 : USUAL_COUNT - named.length - expert.length;
  const general = fromCraft(understanding, usualPractice).slice(0, wanted);

  const proposed = distinct([...named, ...expert, ...general], ({ title }) => title);
  const tasks = job.tasks
    .slice(0, USUAL_COUNT)
    .map(({ order }) => ({ title: spaced(capitalise(order)), detail: "" }));
  return {
    value: proposed.length > 0 ? proposed : distinct(tasks, ({ title }) => title),
    reason: reasonFor(understanding, concerns, expert.length + general.length > 0),
  };
}

/** Without the usual practice, only what can be said about this agent's own subject. */
function fromCraft(understanding: Understanding, usualPractice: boolean): Capability[] {
  const { craft, subject } = understanding;
  const hasOwnSubject = subject !== craft?.subject;
  return (craft?.capabilities ?? []).flatMap(({ title, detail }) => {
    const own = detail
      .split(/(?<=\.) |(?<=。)/)
      .filter((sentence) => hasOwnSubject && sentence.includes("{subject}"));
    const kept = usualPractice ? detail : own.join(" ");
    return kept === "" ? [] : { title, detail: about(understanding, kept) };
  });
}

/** Where to look up a named concern, the most specific first. */
function standardsFor(
  { knowledge, matches, language }: Understanding,
  medium: Medium,
): (Omit<Standard, "title"> & { title?: string })[] {
  const related = matches.flatMap(({ topic, fits }) =>
    fits && (topic.medium === "software") === (medium === "software")
      ? (topic[language]?.standards ?? [])
      : [],
  );
  return [...(knowledge?.standards ?? []), ...commonConcernsIn(medium, language), ...related];
}

function reasonFor(
  { knowledge, lead, job }: Understanding,
  concerns: readonly string[],
  hasAdded: boolean,
): string {
  const named = concerns.length > 0 ? `You named ${quoted(concerns)}. ` : "";
  if (!hasAdded) {
    return (
      named.trim() ||
      (job.tasks.length > 0
        ? "From your sentence. Say how it goes about each."
        : "The sentence does not say what it does, so nothing is proposed.")
    );
  }
  const rest = named ? "The rest are" : "These are";
  return knowledge
    ? `${named}${rest} what an expert in ${lead?.topic.en.subject} attends to.`
    : `${named}${rest} good practice for this kind of work. Add what is special to your field.`;
}
