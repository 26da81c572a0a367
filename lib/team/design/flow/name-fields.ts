import { firstFree } from "@/lib/text/slugify";
import type { Notebook } from "../notebook";
import { fieldKey, glossesOf } from "../read/glossary";
import type { Measure } from "../read/read-measure";
import { type Circumstance, verdictOf } from "../read/read-when";
import type { Case, Field, Test } from "./cases";

/** Gives each thing that a condition tests one field, and each field a path of its own. */
export interface Fields {
  /** Words become a field that is true or false. */
  flagged(either: readonly Circumstance[]): Case[];
  /** Words become the values of one field, of which the stage picks one. */
  outcomes(
    key: string,
    options: readonly string[],
    isOpen: boolean,
  ): (either: readonly Circumstance[]) => Case[];
  approval(person: string): Field;
}

const FILLER =
  /\b(?:the|an?|is|are|was|were|it|be|has|have|been|any|anything|involving|there|that|to|of)\b/gi;

export function nameFields({ subject, say, language }: Notebook): Fields {
  const known = new Map<string, Field>();
  const fieldFor = (key: string, make: (free: (path: string) => string) => Field): Field => {
    const isTaken = (path: string): boolean =>
      [...known.values()].some((field) => field.path === path.replace("-", "_"));
    const field = known.get(key) ?? make((path) => firstFree(path, isTaken).replace("-", "_"));
    known.set(key, field);
    return field;
  };
  const shortened = (words: string): string =>
    words.replace(FILLER, " ").replace(new RegExp(`^\\W*${subject.key}s?\\b(?=.)`, "i"), "");

  const measured = ({ name, bounds }: Measure): Test[] => {
    const field = fieldFor(`measure ${name}`, (free) => ({
      path: free(`${subject.key}.${name}`),
      description: describeMeasure(name, say),
      values: null,
      source: "stated",
    }));
    return bounds.map((bound) => ({ field, ...bound }));
  };
  const casesOf = (either: readonly Circumstance[], test: (words: string) => Test): Case[] =>
    either.map(({ measures, words }) => [
      ...(words ? [test(words)] : []),
      ...measures.flatMap(measured),
    ]);

  return {
    flagged: (either) =>
      casesOf(either, (words) => ({
        among: [true],
        field: fieldFor(`flag ${words}`, (free) => ({
          path: free(
            `flags.${language === "zh" ? fieldKey(glossesOf(words).join(" "), "special_case") : fieldKey(shortened(words), "special_case")}`,
          ),
          description: say(`True when this applies: “${words}”.`, `属于“${words}”时为 true。`),
          values: [true, false],
          source: "decided",
        })),
      })),

    outcomes: (key, options, isOpen) => {
      const values = new Map<string, string>();
      for (const words of new Set(options)) {
        const name =
          language === "zh"
            ? words.replace(/[^\p{L}\p{N}]/gu, "").slice(0, 12)
            : fieldKey(shortened(words), "");
        values.set(
          words,
          firstFree(name || "case", (value) => [...values.values()].includes(value)),
        );
      }
      const [first = ""] = values.values();
      const verdicts = [...values.keys()].map(verdictOf);
      const isWhole = !isOpen && values.size > 1;
      const opposite =
        verdicts.join() === "good"
          ? say(`not_${first}`, "未通过")
          : first === "failed" || first === "不通过"
            ? say("passed", "通过")
            : verdicts.every((verdict) => verdict === "bad")
              ? say("in_order", "正常")
              : say("other", "其他");
      const rest = isWhole
        ? []
        : [firstFree(opposite, (value) => [...values.values()].includes(value))];
      const meanings = [...values].map(([words, value]) =>
        words.toLowerCase() === value.replaceAll("_", " ")
          ? `\`${value}\``
          : say(`\`${value}\` for “${words}”`, `\`${value}\`（${words}）`),
      );
      const field: Field = {
        path: `${key}.outcome`,
        description: say(
          `${meanings.join(isWhole ? " or " : ", ")}${rest.map((value) => `, or else \`${value}\``).join("")}.`,
          `${meanings.join(isWhole ? " 或 " : "、")}${rest.map((value) => `，否则为 \`${value}\``).join("")}。`,
        ),
        values: [...values.values(), ...rest],
        source: "decided",
      };
      return (either) =>
        casesOf(either, (words) => ({ field, among: [values.get(words) ?? first] }));
    },

    approval: (person) =>
      fieldFor(`approval ${person}`, (free) => {
        const isFirst = ![...known.values()].some(({ source }) => source === "answered");
        return {
          path: free(
            isFirst
              ? "approval.granted"
              : `approval.${fieldKey(person || "person", "second")}_granted`,
          ),
          description: say(
            `The answer of ${person ? `the approver (${person})` : "the approver"}. Leave it out until they have given one.`,
            `${person || "审批人"}的答复。得到答复之前不要填写。`,
          ),
          values: [true, false, null],
          source: "answered",
        };
      }),
  };
}

function describeMeasure(name: string, say: Notebook["say"]): string {
  if (name === "amount")
    return say("The total, as a number with no currency sign.", "总金额，只填数字。");
  if (name === "age_days") return say("Its age in days.", "距今的天数。");
  const chinese = /percent/.test(name)
    ? "百分比"
    : /score|rating|confidence/.test(name)
      ? "评分"
      : /days/.test(name)
        ? "天数"
        : "数值";
  const words = name
    .replace(/_?percent$/, " in per cent")
    .replaceAll("_", " ")
    .trim();
  return say(
    name.endsWith("s")
      ? `The number of ${words}.`
      : `The ${words.replace(/^in/, "figure in")}, as a number.`,
    `${chinese}，只填数字。`,
  );
}
