import { stemOf, termsOf } from "@/lib/routing/terms";
import { slugify } from "@/lib/text/slugify";
import { ACTIONS } from "./actions";
import { contentWords } from "./content-words";
import { mentions } from "./mentions";
import type { Proposed, Understanding } from "./understand";
import { distinct, quoted } from "./wording";

const MAX_TAGS = 5;
const MAX_TAG_LENGTH = 30;

export function proposeTags(
  understanding: Understanding,
  known: readonly string[],
): Proposed<string[]> {
  const { job, lead, action, matches, language, foreign } = understanding;
  const own =
    language === "en" && !foreign ? [job.subject ?? job.role?.field ?? "", ...job.concerns] : [];
  const [subject = "", ...concerns] = own.map(tagOf);
  const topicTags = lead?.topic.tags.slice(0, lead.fits ? undefined : 1) ?? [];
  const isSpecific = topicTags.length > 1;
  const candidates = [
    ...(isSpecific ? topicTags.slice(0, 2) : [subject, ...topicTags]),
    ...concerns.slice(0, 2),
    ...topicTags.slice(2),
    action?.tag ?? "",
    ...matches.flatMap((match) => (match.fits && match.central ? (match.topic.tags[0] ?? []) : [])),
    ...(isSpecific ? [] : wordTags(understanding)),
  ].filter((tag) => tag !== "" && tag.length <= MAX_TAG_LENGTH);

  const keyOf = (tag: string): string => tag.split("-").map(stemOf).join(" ");
  const usable = known.filter((tag) => tag !== "" && tag === slugify(tag));
  const spelling = new Map(usable.map((tag) => [keyOf(tag), tag]));
  const said = usable.filter((tag) => termsOf(tag).length > 0 && mentions(job.focus, tag));
  const respelt = candidates.map((tag) => spelling.get(keyOf(tag)) ?? tag);
  const value = distinct([...said.slice(0, 2), ...respelt], keyOf).slice(0, MAX_TAGS);

  const reused = value.filter((tag) => usable.includes(tag));
  if (value.length === 0) return { value, reason: "The sentence names no task to tag." };
  const reuse = reused.length > 0 ? ` Your roster already uses ${quoted(reused)}.` : "";
  return { value, reason: `From its subject and its kind of work.${reuse}` };
}

/** Where no topic gives tags, the sentence's other tasks and its source do. */
function wordTags({ job, action, language, foreign }: Understanding): string[] {
  if (language !== "en" || foreign || !action) return [];
  const verbs = job.tasks.flatMap((task) => (task.kind ? ACTIONS[task.kind].tag : []));
  return [...verbs, tagOf(job.source ?? "")];
}

/** The last two words, of which either may be hyphenated: "trend-driven-strategies". */
function tagOf(phrase: string): string {
  const last = phrase.split(/ (?:and|or|of) /).at(-1) ?? "";
  return contentWords(last.split(" ").slice(-2).join(" ")).join("-");
}
