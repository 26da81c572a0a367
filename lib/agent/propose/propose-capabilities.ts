import type { Answers } from "@/lib/agent/answers";
import type { ActionKind } from "./action";
import { ACTIONS } from "./actions";
import { commonConcernsIn } from "./common-concerns";
import { mentions } from "./mentions";
import type { Task } from "./parse/job";
import type { Medium, Standard } from "./topic";
import { about, type Proposed, type Understanding } from "./understand";
import { asSentence, capitalise, distinct, quoted, spaced } from "./wording";

type Capability = Answers["capabilities"][number];

const USUAL_COUNT = 5;

const MAX_CONCERNS = 8;
/** As a second task, the other kinds mostly just deliver the first: "and writes a report". */
const STANDS_ALONE: ReadonlySet<ActionKind | null> = new Set([
  "fix",
  "calculate",
  "translate",
  "triage",
  "summarise",
  "test",
  "extract",
]);

/** First what the sentence names, then what an expert in the topic would add, then the craft. */
export function proposeCapabilities(
  understanding: Understanding,
  medium: Medium,
): Proposed<Capability[]> {
  const { job, knowledge, craft, phrases, stance } = understanding;
  const concerns = distinct(job.concerns).slice(0, MAX_CONCERNS);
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
  // The main task is the job itself. It is repeated here only where the rest would not cover it.
  const isCovered = job.subject !== null && craft !== null;
  const main = job.tasks.find((task) => task.kind === job.kind);
  const tasks = job.tasks
    .filter((task) => task !== main || !isCovered)
    .map((task) => ({
      title: spaced(capitalise(task.title)),
      detail: detailOf(task, understanding),
    }));
  const stated = distinct([...named, ...tasks.slice(0, USUAL_COUNT)], ({ title }) => title);

  const expert = (knowledge?.standards ?? [])
    .filter((standard) => unused.has(standard))
    .map((standard, index) => ({
      title: standard.title,
      detail: spaced(phrases.standard(standard, stance, named.length + index)),
    }));
  const general = (craft?.capabilities ?? []).map(({ title, detail }) => ({
    title,
    detail: about(understanding, detail),
  }));
  const added = [...expert, ...general].slice(0, Math.max(USUAL_COUNT - stated.length, 0));

  const value = distinct([...stated, ...added], ({ title }) => title);
  return { value, reason: reasonFor(understanding, concerns, added.length > 0) };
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

/** A further task is done by the craft of its own kind, on its own subject. */
function detailOf(task: Task, understanding: Understanding): string {
  const { language, job } = understanding;
  const order = task.order === task.title ? "" : asSentence(spaced(task.order), language);
  const hasOwnCraft =
    task.kind !== job.kind && task.subject !== null && STANDS_ALONE.has(task.kind);
  const craft = task.kind && hasOwnCraft ? ACTIONS[task.kind][language] : null;
  const subject = task.subject ?? understanding.subject;
  const how = about({ ...understanding, subject }, craft?.capabilities[0]?.detail ?? "");
  return [order, how].join(language === "zh" ? "" : " ").trim();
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
