import type { Language } from "@/lib/agent/vocabulary";
import type { Action, Craft } from "./action";
import { ACTIONS } from "./actions";
import { matchTopics, type TopicMatch } from "./match-topics";
import { bareJob, type Job } from "./parse/job";
import { languageOf } from "./parse/language";
import { parseChinese } from "./parse/parse-chinese";
import { parseEnglish } from "./parse/parse-english";
import { PHRASES, type Phrases } from "./phrases";
import type { Knowledge, Stance } from "./topic";
import { spaced } from "./wording";

/** A job is stated well before this; more would only be slow to read. */
const MAX_READ_LENGTH = 1200;

/** What is known about a job: from its sentence, its kind of work and its topic. */
export interface Understanding {
  job: Job;
  language: Language;
  /** The sentence is in a language that cannot be parsed, so only names in it are recognised. */
  foreign: boolean;
  phrases: Phrases;
  action: Action | null;
  craft: Craft | null;
  stance: Stance;
  matches: TopicMatch[];
  /** The topic that the job is about, whether or not its knowledge fits. */
  lead: TopicMatch | null;
  /** The lead topic's knowledge, where it fits the kind of work and the language. */
  knowledge: Knowledge | null;
  subject: string;
}

/** An answer, and why it is proposed. */
export interface Proposed<T> {
  value: T;
  reason: string;
}

export function understand(sentence: string): Understanding {
  const text = sentence
    .slice(0, MAX_READ_LENGTH)
    .replace(/[.:]?\s*\n\s*[-*•]\s+/g, ". ")
    .replace(/\s+/g, " ")
    .replace(/^[ "“'‘`*#>-]+/, "")
    .replace(/^([^"“]*)["”] ?$/, "$1")
    .trim();
  const detected = languageOf(text);
  const language = detected ?? "en";
  const parse = detected === null ? bareJob : { en: parseEnglish, zh: parseChinese }[detected];
  const job = withKindFromTopic(parse(text), detected !== null);

  const matches = matchTopics(job);
  const lead = matches.find((match) => match.central) ?? null;
  const knowledge = lead?.fits ? (lead.topic[language] ?? null) : null;
  const action = job.kind && ACTIONS[job.kind];
  const craft = action?.[language] ?? null;
  return {
    job,
    language,
    foreign: detected === null,
    phrases: PHRASES[language],
    action,
    craft,
    stance: job.kind === "review" ? "judge" : "do",
    matches,
    lead,
    knowledge,
    subject: job.subject ?? subjectOfRole(job, language, knowledge) ?? craft?.subject ?? "",
  };
}

/** Puts the job's subject into a sentence of its craft. */
export function about({ subject }: Understanding, template: string): string {
  return spaced(template.replaceAll("{subject}", () => subject));
}

/** "Handles support tickets" and "Release notes" name no kind of work, but their topics have one. */
function withKindFromTopic(job: Job, isParsed: boolean): Job {
  if (job.kind !== null || !isParsed) return job;
  const isVague = job.tasks.every((task) =>
    /^(?:handle|manage|maintain|keep|do|process|处理|管理|维护)$/.test(task.verb),
  );
  const isPhrase = job.tasks.length > 0 || job.claims.split(" ").length <= 5;
  const topic = matchTopics(job).find((match) => match.central)?.topic;
  return topic && isVague && isPhrase ? { ...job, kind: topic.does[0] ?? "review" } : job;
}

/** A role's field is seldom a thing: a "technical writer" does not write "the technical". */
function subjectOfRole(job: Job, language: Language, knowledge: Knowledge | null): string | null {
  const field = job.role?.field;
  const takesField = language === "zh" || job.kind === "advise" || job.kind === "teach";
  if (!field) return knowledge?.subject ?? null;
  const isAdjective = /^\S+(?:al|ive)$/.test(field);
  if (takesField) return isAdjective ? `${field} matters` : field;
  return knowledge?.subject ?? null;
}
