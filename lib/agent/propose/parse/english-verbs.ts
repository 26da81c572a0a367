import { verbOf } from "@/lib/agent/compose/english/verbs";
import type { ActionKind } from "../action";

const VERBS_BY_KIND: [ActionKind | null, string][] = [
  [
    "review",
    `review audit check inspect critique assess evaluate validate verify vet scan lint proofread
    examine find spot detect flag catch identify grade mark enforce ensure fact-check double-check
    make-sure look-for look-over look-at look-through go-through go-over give-feedback-on`,
  ],
  [
    "write",
    `write draft compose author document generate create produce prepare rewrite edit polish craft
    make update redraft reword ghostwrite copyedit tailor brainstorm outline write-up come-up-with`,
  ],
  [
    "calculate",
    `calculate compute forecast estimate measure quantify count reconcile value score total tally
    price predict model project work-out`,
  ],
  [
    "analyse",
    "analyse analyze investigate explore compare interpret diagnose profile map trace study break-down report report-on",
  ],
  [
    "build",
    `build implement develop code program scaffold configure deploy automate integrate migrate port
    install provision containerise containerize instrument add set-up train fine-tune ship`,
  ],
  [
    "fix",
    `fix debug repair patch refactor optimise optimize tune improve upgrade resolve troubleshoot
    simplify harden modernise modernize correct reduce cut remove bump clean clean-up speed-up tidy`,
  ],
  ["test", "test fuzz benchmark reproduce load-test stress-test smoke-test"],
  ["research", "research search discover gather survey source look-up look-into"],
  [
    "triage",
    `triage classify categorise categorize sort label route prioritise prioritize tag assign rank
    screen moderate qualify filter group dedupe deduplicate`,
  ],
  ["plan", "plan schedule organise organize coordinate scope arrange groom facilitate"],
  ["monitor", "monitor watch track follow observe keep-track-of keep-an-eye-on"],
  ["translate", "translate localise localize"],
  ["summarise", "summarise summarize condense digest recap distil distill synthesise synthesize"],
  ["answer", "answer reply respond reply-to respond-to"],
  ["design", "design architect sketch prototype wireframe redesign define"],
  ["teach", "teach tutor coach mentor explain quiz onboard"],
  ["extract", "extract parse convert transform transcribe format normalise normalize scrape turn"],
  ["advise", "advise recommend suggest propose guide consult advise-on help-with"],
  [null, "work-with chase buy spend trade leak alter overwrite disclose reveal access"],
];

/** Phrasal verbs are listed with hyphens, and found with a space or a hyphen. */
const KINDS: ReadonlyMap<string, ActionKind | null> = new Map(
  VERBS_BY_KIND.flatMap(([kind, verbs]) => verbs.split(/\s+/).map((verb) => [verb, kind] as const)),
);
const LONGEST_PHRASAL_VERB = 4;

/** In the middle of a sentence, these are more often things than actions. */
const OFTEN_NOUNS = new Set(
  `test design plan document report review audit code program model project value score count price
  map trace study profile port patch upgrade update build benchmark survey source label route tag
  screen filter group schedule scope support guide format draft outline estimate forecast measure
  post alert file merge change contact share store use commit list book order process email call
  record log return lead trade spend issue pull access mark grade research search prototype quiz
  reply answer fix check offer drop break cut author run deploy clean open correct`.split(/\s+/),
);

export type VerbForm = "base" | "third" | "gerund";

export interface Verb {
  /** "look for". */
  base: string;
  form: VerbForm;
  kind: ActionKind | null;
  /** How many of the words it takes up. */
  length: number;
  oftenNoun: boolean;
}

/** The known verb with which these words begin. One that only the composer lists has no kind. */
export function verbAt(words: readonly string[]): Verb | null {
  const [first = "", ...rest] = words
    .slice(0, LONGEST_PHRASAL_VERB)
    .map((word) => word.toLowerCase().replace(/,$/, ""));
  for (let particles = rest.length; particles >= 0; particles--) {
    for (const [stem, form] of readingsOf(first)) {
      const parts = [stem, ...rest.slice(0, particles)];
      const kind = KINDS.get(parts.join("-"));
      if (kind === undefined) continue;
      const base = parts.join(" ");
      return { base, form, kind, length: parts.length, oftenNoun: OFTEN_NOUNS.has(base) };
    }
  }
  const other = verbOf(first);
  if (!other || other.base === "be" || other.base === "have") return null;
  return { base: other.base, form: other.form, kind: null, length: 1, oftenNoun: other.mayBeNoun };
}

/** A word that is a verb by its place in the sentence, though not one that is listed. */
export function unlistedVerb(word: string): Verb {
  const lower = word.toLowerCase();
  const base = withoutFinalS(lower);
  return { base, form: base === lower ? "base" : "third", kind: null, length: 1, oftenNoun: false };
}

/** The singular of a regular noun, which is also the base of a regular verb. */
export function withoutFinalS(word: string): string {
  if (/(ss|(?<!men|gp|cp|sk)us|sis)$/.test(word)) return word;
  if (word === "quizzes") return "quiz";
  if (/..[^aeiou]ies$/.test(word)) return `${word.slice(0, -3)}y`;
  return word.replace(/(?<=ss|sh|[^a]ch|[eo]ach|x|zz|[dg]o)es$|s$/, "");
}

function readingsOf(word: string): [string, VerbForm][] {
  if (word.endsWith("ing")) {
    const stem = word.slice(0, -3);
    return [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")].map((base) => [base, "gerund"]);
  }
  return [
    [word, "base"],
    [withoutFinalS(word), "third"],
  ];
}
