import anyAscii from "any-ascii";
import type { Color, Division } from "@/lib/agent/vocabulary";
import { isUnspaced, stemOf, termsOf, wordsOf } from "@/lib/routing/terms";
import { firstFree, slugify } from "@/lib/text/slugify";
import type { ActionKind } from "./action";
import { ACTIONS } from "./actions";
import { DIVISION_CUES } from "./division-cues";
import { mentions } from "./mentions";
import { withoutFinalS } from "./parse/english-verbs";
import type { Proposed, Understanding } from "./understand";
import { distinct, quoted } from "./wording";

const MAX_NAME_WORDS = 3;
const MAX_TAGS = 5;
const MAX_TAG_LENGTH = 30;
const SAYS_LITTLE =
  /^(?:new|incoming|existing|latest|recent|long|short|good|best|simple|raw|daily|weekly|monthly|quarterly)$/;

const DIVISION_OF_KIND: Partial<Record<ActionKind, Division>> = {
  test: "Testing",
  answer: "Support",
  translate: "Specialized",
  teach: "Specialized",
};

const COLOR_OF_DIVISION: Record<Division, Color> = {
  Engineering: "blue",
  Design: "pink",
  Marketing: "orange",
  Product: "purple",
  "Project Management": "yellow",
  Testing: "red",
  Support: "green",
  "Spatial Computing": "cyan",
  Specialized: "purple",
  Custom: "cyan",
};

export function proposeDivision({ job, lead }: Understanding): Proposed<Division> {
  if (lead && job.kind !== "test") {
    const { division } = lead.topic;
    return { value: division, reason: `Work on ${lead.topic.en.subject} belongs to ${division}.` };
  }
  const byKind = job.kind && DIVISION_OF_KIND[job.kind];
  if (byKind) return { value: byKind, reason: `Agents that ${job.kind} belong to ${byKind}.` };
  for (const text of [job.focus, job.claims]) {
    for (const [division, cue] of DIVISION_CUES) {
      const found = mentions(text, cue);
      if (found) return { value: division, reason: `${quoted(found)} points to ${division}.` };
    }
  }
  return {
    value: "Custom",
    reason: "Nothing in the sentence points to one of the other divisions.",
  };
}

export function proposeColor(division: Division): Proposed<Color> {
  return { value: COLOR_OF_DIVISION[division], reason: `The usual colour for ${division}.` };
}

export function proposeName(
  understanding: Understanding,
  division: Division,
  taken: readonly string[],
): Proposed<string> {
  const prefix = slugify(division);
  const words = distinct([...prefix.split("-"), ...specialityOf(understanding)]);
  const wanted = slugify(words.join(" "));
  if (wanted === prefix)
    return { value: "", reason: "The sentence has no words to make a name from." };

  const names = new Set(taken.map(slugify));
  if (!names.has(wanted)) return { value: wanted, reason: "Its division, then its speciality." };
  const qualified = understanding.job.concerns
    .filter((concern) => !isUnspaced(concern))
    .map((concern) => slugify(distinct(words.toSpliced(-1, 0, ...nameWords(concern))).join(" ")))
    .find((name) => !names.has(name));
  return {
    value: qualified ?? firstFree(wanted, (name) => names.has(name)),
    reason: `Its division and speciality make ${wanted}, which another agent has.`,
  };
}

export function proposeTags(
  understanding: Understanding,
  known: readonly string[],
): Proposed<string[]> {
  const { job, lead, action, matches, language, foreign } = understanding;
  const own =
    language === "en" && !foreign ? [job.subject ?? job.role?.field ?? "", ...job.concerns] : [];
  const [subject = "", ...concerns] = own.map((phrase) => contentWords(phrase).slice(-2).join("-"));
  const topicTags = lead?.topic.tags.slice(0, lead.fits ? undefined : 1) ?? [];
  const isSpecific = topicTags.length > 1;
  const candidates = [
    ...(isSpecific ? topicTags.slice(0, 2) : [subject, ...topicTags]),
    ...concerns.slice(0, 2),
    ...topicTags.slice(2),
    action?.tag ?? "",
    ...matches.flatMap((match) => (match.fits ? (match.topic.tags[0] ?? []) : [])),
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

function specialityOf({ job, lead, action, foreign }: Understanding): string[] {
  const phrase = job.subject ?? job.role?.field ?? job.focus;
  const isLatin = !isUnspaced(phrase) && !foreign;
  const saysRole =
    job.role &&
    !isUnspaced(job.role.noun) &&
    /(?:er|or|ist|yst|ect|ert|ant|ach)$/.test(job.role.noun);
  const role = saysRole && job.role?.noun !== "helper" ? job.role?.noun : action?.role;
  const hasOwnWords = isLatin && (job.subject !== null || job.role?.field || !lead);
  const field = hasOwnWords || !lead ? nameWords(phrase) : nameWords(lead.topic.id);
  // With no role to name, the verb says what is done: "water-plant".
  const verb = !role && isLatin && job.subject ? (job.tasks[0]?.verb.split(" ") ?? []) : [];
  const isRepeat = (word: string): boolean =>
    word.length > 3 && (role ?? "").startsWith(stemOf(word));
  return [...verb, ...field.filter((word) => !isRepeat(word)), ...(role ? [role] : [])];
}

/** The last few words that matter, in ASCII. Chinese is spelt in pinyin. */
function nameWords(phrase: string): string[] {
  const [first = ""] = phrase.split(/,| and | or |[和与及、]/);
  if (isUnspaced(phrase)) {
    const words = [...new Intl.Segmenter("zh", { granularity: "word" }).segment(first)];
    return words
      .filter(({ segment }) => segment.length > 1)
      .map(({ segment }) => slugify(anyAscii(segment)))
      .slice(0, MAX_NAME_WORDS);
  }
  const words = contentWords(first.includes(" ") ? first : phrase).slice(-MAX_NAME_WORDS);
  // English puts a noun before another in the singular, but "release notes" has no singular.
  return words.map((word, index) =>
    index === words.length - 1 &&
    !/(?:notes|news|ics|sales|series|ops|js|os|netes|gres|rails|aws|dis|aas|^\w{1,3})$/.test(word)
      ? withoutFinalS(word)
      : word,
  );
}

function contentWords(phrase: string): string[] {
  return wordsOf(
    phrase
      .replace(/\b([a-z])\/([a-z])\b/gi, "$1$2")
      .replace(/\+\+/g, "pp")
      .replace(/(?<=\w)#/g, "sharp"),
  )
    .map((word) => slugify(anyAscii(word.text)))
    .filter((word) => word !== "" && !SAYS_LITTLE.test(word));
}

/** Where no topic gives tags, the sentence's other nouns do. */
function wordTags({ job, language, foreign }: Understanding): string[] {
  if (language !== "en" || foreign || job.kind === null) return [];
  const verbs = job.tasks.flatMap((task) => (task.kind ? ACTIONS[task.kind].tag : []));
  const things = [job.source, job.audience].map((phrase) =>
    contentWords(phrase ?? "")
      .slice(-2)
      .join("-"),
  );
  const head = contentWords(job.subject ?? job.role?.field ?? "").slice(-1);
  return [...verbs, ...things, ...head];
}
