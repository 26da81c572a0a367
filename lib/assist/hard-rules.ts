import { entryOf } from "@/lib/agent/compose/sentences";
import { splitProse } from "@/lib/rules/prose";
import { sectionsOf } from "./sections";
import { agentIn, type Subject } from "./subject";

const RULES_HEADING =
  /\b(?:hard|critical|absolute|non-negotiable) (?:rules|constraints)\b|^(?:constraints|guardrails)$|硬性规则|关键规则/i;
const ITEM = /^(?:[-*+]|\d+[.)])\s+(\S.*)/;
const SENTENCE_END = /(?<=[.!?;])\s+|[。；\n]/;

/** Spacing and a last stop are not words, and a rule may be wrapped afresh. */
function wordsOf(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[.。!;；]$/, "");
}

export function holdsRule(text: string, rule: string): boolean {
  return wordsOf(text).includes(wordsOf(rule));
}

/** The rules in a prompt that a person gave as answers, or listed under a heading for hard rules. */
export function hardRulesOf(subject: Subject): string[] {
  const { prompt, answers } = agentIn(subject);
  const answered =
    subject.kind === "team"
      ? (subject.team.discovery?.constraints.split(SENTENCE_END) ?? [])
      : (answers?.hardRules.map(({ rule }) => entryOf(rule)) ?? []);
  const listed = sectionsOf(prompt)
    .filter(({ title }) => RULES_HEADING.test(title))
    .flatMap(({ start, end }) => splitProse(prompt.slice(start, end)).lines)
    .flatMap(({ text }) => ITEM.exec(text)?.[1] ?? []);
  const rules = [...answered, ...listed].map(wordsOf);
  return [...new Set(rules)].filter((rule) => rule !== "" && holdsRule(prompt, rule));
}
