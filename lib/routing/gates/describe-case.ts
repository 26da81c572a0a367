import { code, listOf, quote } from "@/lib/rules/wording";
import type { Move, PairedCase } from "./report";

const WORDS_SHOWN = 3;

export function nameOrNobody(name: string | null): string {
  return name === null ? "nobody" : code(name);
}

export function describeMove({ prompt, before, after }: Move): string {
  const route =
    before === after
      ? `goes to ${nameOrNobody(after)}`
      : `went to ${nameOrNobody(before)}, and would go to ${nameOrNobody(after)}`;
  return `${quote(prompt)} ${route}`;
}

/** Where a case goes, and what decided it. */
export function describeCase(paired: PairedCase): string {
  const { words, excludedBy, shouldTrigger } = paired;
  const shown = words.slice(0, WORDS_SHOWN).map((word) => `“${word}”`);
  if (excludedBy && shouldTrigger) {
    return `${describeMove(paired)}, because ${code(paired.owner)} excludes “${excludedBy}”.`;
  }
  return `${describeMove(paired)}${shown.length > 0 ? `, on ${listOf(shown)}` : ""}.`;
}
