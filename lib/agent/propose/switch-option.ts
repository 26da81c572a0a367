import { dequal } from "dequal";
import { type Answers, answersSchema } from "@/lib/agent/answers";
import { isRecord, type Json } from "@/lib/formats/json";

/**
 * The answers after choosing another option of an open question. Only what differs between the two
 * options changes, so whatever the person has typed since stays.
 */
export function switchOption(
  answers: Answers,
  from: Partial<Answers>,
  to: Partial<Answers>,
): Answers {
  return answersSchema.parse(carryOver(answers, from, to));
}

function carryOver(current?: Json, from?: Json, to?: Json): unknown {
  if (dequal(current, from)) return to;
  if (Array.isArray(current) && Array.isArray(from) && Array.isArray(to)) {
    const kept = current.filter((item) => has(to, item) || !has(from, item));
    return [...kept, ...onlyIn(to, [...from, ...kept])];
  }
  if (typeof current === "string" && typeof from === "string" && typeof to === "string") {
    const [before, after] = [sentencesOf(from), sentencesOf(to)];
    const kept = onlyIn(before, after).reduce(
      (text, sentence) => text.replace(` ${sentence}`, "").replace(sentence, ""),
      current,
    );
    return [kept.trim(), ...onlyIn(after, before)].join(" ").trim();
  }
  if (!isRecord(current) || !isRecord(from) || !isRecord(to)) return current;
  const changed = Object.keys(to).map((key) => [key, carryOver(current[key], from[key], to[key])]);
  return { ...current, ...Object.fromEntries(changed) };
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=\.)\s+|(?<=。)/).filter(Boolean);
}

function has(list: readonly unknown[], item: unknown): boolean {
  return list.some((other) => dequal(other, item));
}

function onlyIn<T>(list: readonly T[], others: readonly T[]): T[] {
  return list.filter((item) => !has(others, item));
}
