import type { Language } from "@/lib/agent/vocabulary";
import { isUnspaced } from "@/lib/routing/terms";
import type { Action, Craft } from "./action";
import { ACTIONS } from "./actions";
import { matchTopics, type TopicMatch } from "./match-topics";
import { SEEKING } from "./parse/english-complement";
import { withoutFinalS } from "./parse/english-verbs";
import { bareJob, type Job } from "./parse/job";
import { languageOf } from "./parse/language";
import { parseChinese } from "./parse/parse-chinese";
import { parseEnglish } from "./parse/parse-english";
import { PHRASES, type Phrases } from "./phrases";
import type { Knowledge, Stance } from "./topic";
import { spaced } from "./wording";

/** A job is stated well before this; more would only be slow to read. */
const MAX_READ_LENGTH = 1200;

/** Alone, these would not be understood: "the requests" for "the pull requests". */
const NEEDS_QUALIFIER =
  / (?:request|file|item|result|report|note|page|list|plan|case|practice|statement|material|system|data|content|work|copy|text|review|level|log|up|\d\S*|\w+ing|\w+ed)s?$/;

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
  /** What the prompt calls the subject once the job has named it in full: "migrations". */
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
    subject: subjectOf(job, language, knowledge) ?? craft?.subject ?? "",
  };
}

/** Puts the job's subject into a sentence of its craft. */
export function about({ subject }: Understanding, template: string): string {
  const thing = /(?:ics|notes|news|maths)$/.test(subject) ? subject : withoutFinalS(subject);
  return spaced(
    template.replace(/\{(subject|thing)\}/g, (_, slot) => (slot === "thing" ? thing : subject)),
  );
}

function shortened(subject: string, { kind }: Job): string {
  // Taught or advised on, it is a field and takes no article: "organic chemistry".
  if (
    kind === "teach" ||
    kind === "advise" ||
    isUnspaced(subject) ||
    / (?:and|or|of|about|on|in) /.test(subject)
  )
    return subject;
  const words = subject.split(" ");
  return words.slice(NEEDS_QUALIFIER.test(subject) ? -2 : -1).join(" ");
}

/** "Handles support tickets" and "Release notes" name no kind of work, but their topics have one. */
function withKindFromTopic(job: Job, isParsed: boolean): Job {
  if (job.kind !== null || !isParsed) return job;
  const isVague = /^(?:handle|manage|maintain|keep|do|process|read|处理|管理|维护)$/.test(
    job.tasks[0]?.verb ?? "do",
  );
  const isPhrase = job.tasks.length > 0 || job.claims.split(" ").length <= 5;
  const topic = matchTopics(job).find((match) => match.central)?.topic;
  return topic && isVague && isPhrase ? { ...job, kind: topic.does[0] ?? "review" } : job;
}

function subjectOf(job: Job, language: Language, knowledge: Knowledge | null): string | null {
  // "Finds memory leaks" names what it looks for, not what it reads.
  const namesFault =
    job.kind === "review" && job.concerns.length === 0 && SEEKING.test(job.tasks[0]?.verb ?? "");
  if (job.subject && !namesFault) return shortened(job.subject, job);
  // A role's field is seldom a thing: a "technical writer" does not write "the technical".
  const field = job.role?.field;
  const takesField =
    language === "zh" || job.kind === "teach" || (job.kind === "advise" && !knowledge);
  if (!field || !takesField) return knowledge?.subject ?? null;
  return /^\S+(?:al|ive)$/.test(field) ? `${field} matters` : field;
}
