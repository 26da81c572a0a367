import anyAscii from "any-ascii";
import type { Color, Division } from "@/lib/agent/vocabulary";
import { isUnspaced, stemOf } from "@/lib/routing/terms";
import { firstFree, slugify } from "@/lib/text/slugify";
import type { ActionKind } from "./action";
import { contentWords } from "./content-words";
import { DIVISION_CUES } from "./division-cues";
import { mentions } from "./mentions";
import { withoutFinalS } from "./parse/english-verbs";
import type { Proposed, Understanding } from "./understand";
import { distinct, quoted } from "./wording";

const MAX_NAME_WORDS = 3;
const MAX_PHRASE_WORDS = 6;

const DIVISION_OF_KIND: Partial<Record<ActionKind, Division>> = {
  test: "Testing",
  answer: "Support",
  translate: "Specialized",
  teach: "Specialized",
};

/** Verbs whose doer has a better name than that of their kind of work. */
const ROLE_OF_VERB: ReadonlyMap<string, string> = new Map([
  ["audit", "auditor"],
  ["grade", "grader"],
  ["proofread", "proofreader"],
  ["generate", "generator"],
  ["edit", "editor"],
  ["optimise", "optimiser"],
  ["optimize", "optimizer"],
  ["debug", "debugger"],
  ["upgrade", "upgrader"],
  ["reconcile", "reconciler"],
  ["forecast", "forecaster"],
  ["classify", "classifier"],
  ["screen", "screener"],
  ["moderate", "moderator"],
  ["track", "tracker"],
  ["explain", "explainer"],
  ["coach", "coach"],
  ["convert", "converter"],
  ["refactor", "refactorer"],
  ["find", "finder"],
  ["detect", "detector"],
  ["migrate", "migrator"],
  ["clean", "cleaner"],
  ["qualify", "qualifier"],
  ["schedule", "scheduler"],
]);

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
  // Concerns say least: permits with "code violations" are not software.
  const setting = job.concerns.reduce((text, concern) => text.replace(concern, ""), job.claims);
  for (const text of [job.focus, setting]) {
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

function roleOf({ job, action }: Understanding): string | undefined {
  const noun = job.role?.noun ?? "";
  if (/^[a-z]+(?:er|or|ist|yst|ect|ert|ant|ach)$/.test(noun)) return noun;
  const verb = job.tasks.find((task) => task.kind === job.kind)?.verb ?? "";
  if (job.kind === "test" && /(?:tests?|测试)$/.test(job.subject ?? "") && verb !== "run")
    return "writer";
  return ROLE_OF_VERB.get(verb) ?? action?.role;
}

function specialityOf(understanding: Understanding): string[] {
  const { job, lead, foreign } = understanding;
  const phrase =
    job.role?.field ||
    (job.subject?.split(" about ").at(-1) ??
      job.audience ??
      job.tasks[0]?.order.replace(/^\S+ /, "") ??
      job.focus);
  const isLatin = !isUnspaced(phrase) && !foreign;
  const role = roleOf(understanding);
  const hasOwnWords = isLatin && (job.subject !== null || job.role?.field || !lead);
  const field = hasOwnWords || !lead ? nameWords(phrase) : nameWords(lead.topic.id);
  // With no role to name, the verb says what is done: "water-plant".
  const verb = !role && isLatin && job.subject ? (job.tasks[0]?.verb.split(" ") ?? []) : [];
  const isRepeat = (word: string): boolean =>
    word.length > 3 &&
    ((role ?? "").startsWith(stemOf(word)) || stemOf(role ?? "") === stemOf(word));
  return [...verb, ...field.filter((word) => !isRepeat(word)), ...(role ? [role] : [])];
}

/** The last few words that matter, in ASCII. Chinese is spelt in pinyin. */
function nameWords(phrase: string): string[] {
  const [first = ""] = phrase.split(/,| and | or | of |[和与及、]/);
  if (isUnspaced(phrase)) {
    const words = [...new Intl.Segmenter("zh", { granularity: "word" }).segment(first)];
    return words
      .filter(({ segment }) => segment.length > 1)
      .map(({ segment }) => slugify(anyAscii(segment)))
      .slice(0, MAX_NAME_WORDS);
  }
  const all = contentWords(first.includes(" ") ? first : phrase);
  // A noun phrase ends in what matters most, and a whole sentence begins with it.
  const words =
    phrase.split(" ").length > MAX_PHRASE_WORDS
      ? all.slice(0, MAX_NAME_WORDS)
      : all.slice(-MAX_NAME_WORDS);
  // English puts a noun before another in the singular, but "release notes" has no singular.
  return words.map((word, index) =>
    index === words.length - 1 &&
    !/(?:notes|news|ics|maths|sales|series|ops|js|os|netes|gres|rails|aws|dis|aas|^\w{1,3})$/.test(
      word,
    )
      ? withoutFinalS(word)
      : word,
  );
}
