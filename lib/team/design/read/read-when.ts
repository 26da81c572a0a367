import { isNone } from "./clauses";
import { type Measure, readMeasure } from "./read-measure";
import { readMinutes } from "./read-number";
import { readSchedule } from "./read-schedule";

/** One way for a condition to hold: all of its measures, and its words if it has any. */
export interface Circumstance {
  measures: Measure[];
  words: string;
}

export type When =
  | { kind: "always" }
  | { kind: "otherwise" }
  | { kind: "schedule"; cron: string }
  | { kind: "deadline"; minutes: number }
  /** Says when, and not whether: "on arrival", "after the call". */
  | { kind: "timing" }
  | { kind: "condition"; either: Circumstance[] };

const ALWAYS =
  /^(?:always|every time|each time|any ?time|immediately|right away|straight away|asap|then|next|as needed|(?:when|once) (?:done|finished|ready|completed?)|总是|每次|始终|立即|随时|马上|随后|完成后)$/i;
const OTHERWISE =
  /^(?:otherwise|else|if not|(?:all |any|every)(?:thing)? ?(?:else|others?)|the rest|否则|其他(?:情况)?|其余)$/i;
const MARKER =
  /^(?:(?:only|if|when(?:ever)?|once|after|for|where|on|in case of|it(?:['’]s| is)|they are)\s+)+|^(?:如果|若是?|当|仅当|只有)|(?:的话|的时候|时|之?后)$/gi;
const CONDITIONAL = /^(?:only|if|unless|for|in case)\b|如果|若|仅|只有|的话/i;
const BAD =
  /\b(?:not|no|reject\w*|declin\w*|den(?:y|ied)|refus\w*|fail\w*|invalid|ineligible|incomplete|missing|mismatch\w*|wrong|errors?|changes|rework|revisions?|problems?|issues?|un(?:resolved|clear|qualified|paid|successful))\b|n['’]t\b|不|未|无法|驳回|拒绝|失败|缺|有误|错误|有问题|需要?修改|退回/i;
const GOOD =
  /\b(?:approv\w*|accept\w*|eligible|valid|pass\w*|ok(?:ay)?|match\w*|qualif\w*|signed[ -]off|sign-off|clean|correct|covered|in stock|(?:is|are|if) complete)\b|通过|批准|同意|合格|符合|齐全|无误|一致/i;

export function readWhen(cell: string): When {
  if (isNone(cell) || ALWAYS.test(cell)) return { kind: "always" };
  if (OTHERWISE.test(cell)) return { kind: "otherwise" };
  const cron = readSchedule(cell);
  if (cron) return { kind: "schedule", cron };
  const either = readCircumstances(cell);
  if (either.some(({ measures }) => measures.length > 0)) return { kind: "condition", either };
  const isSequence = /^(?:after|before|once|as soon)\b|[后前]$/i.test(cell);
  const minutes = readMinutes(cell);
  if (minutes && !/before|after|前/i.test(cell) && !CONDITIONAL.test(cell))
    return { kind: "deadline", minutes };
  const decides =
    CONDITIONAL.test(cell) || verdictOf(cell) === "good" || (verdictOf(cell) && !isSequence);
  return decides ? { kind: "condition", either } : { kind: "timing" };
}

/** Whether the words say that the work was found good or bad, if either. */
export function verdictOf(words: string): "good" | "bad" | null {
  if (/\bno (?:\w+ )?(?:issues?|problems?|errors?|changes)|没有?问题|无误/i.test(words))
    return "good";
  if (/(?:needs?|requires?|for) approval|需要?审批/i.test(words)) return null;
  if (BAD.test(words)) return "bad";
  return GOOD.test(words) ? "good" : null;
}

export function readCircumstances(text: string): Circumstance[] {
  const plain = (words: string): string =>
    words
      .trim()
      .replace(MARKER, "")
      .replace(/^unless /i, "not ")
      .replace(/^the /i, "")
      .trim();
  if (readMeasure(text) === null) return [{ measures: [], words: plain(text) || text }];
  const options = text.split(
    /,? or (?!more|less|over|under|above|below|higher|lower|fewer|greater|longer)|或者?(?!以)/i,
  );
  return options.slice(0, 3).map((option) => {
    const parts = option
      .split(
        /(?<!between \S+) (?:and|but) (?!over\b(?! \S*\d)|above$|up$|under$|below$)|, |并?且|，/i,
      )
      .slice(0, 3);
    const measures = parts.flatMap((part) => readMeasure(part) ?? []);
    const words = parts.filter((part) => readMeasure(part) === null).map(plain);
    return { measures: withOneName(measures), words: words.filter(Boolean).join(", ") };
  });
}

/** In "score at least 50 and under 80", the second bound is on the score too. */
function withOneName(measures: Measure[]): Measure[] {
  const [first] = measures;
  return measures.map((measure) =>
    first && measure.name === "amount" && /^[a-z <>=\p{sc=Han}]+\d+$/iu.test(measure.words)
      ? { ...measure, name: first.name }
      : measure,
  );
}

export function verdictOfWhen(when: When): "good" | "bad" | null {
  return when.kind === "condition"
    ? verdictOf(when.either.map(({ words }) => words).join(", "))
    : null;
}
