import type { TriggerCase } from "@/lib/agent/agent";
import type { Answers } from "@/lib/agent/answers";
import { firstFree } from "@/lib/text/slugify";

/** 32-bit FNV-1a. Web Crypto's hashes are asynchronous, and this needs no secrecy. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** It follows from the prompt, so that reordering cases is no change to a merge. */
export function triggerCaseId(prompt: string, shouldTrigger: boolean): string {
  return `${shouldTrigger ? "get" : "not"}-${fingerprint(prompt)}`;
}

function casesOf(prompts: readonly string[], shouldTrigger: boolean): TriggerCase[] {
  const ids = new Set<string>();
  return [...new Set(prompts.map((prompt) => prompt.trim()))].filter(Boolean).map((prompt) => {
    const wanted = triggerCaseId(prompt, shouldTrigger);
    const id = firstFree(wanted, (candidate) => ids.has(candidate));
    ids.add(id);
    return { id, prompt, shouldTrigger, confirmed: true };
  });
}

export function triggerCasesOf(answers: Answers): TriggerCase[] {
  return [...casesOf(answers.shouldGet, true), ...casesOf(answers.shouldNotGet, false)];
}

/** Adds prompts as confirmed cases. One that is there already is confirmed, and takes this side. */
export function withTriggerCases(
  cases: readonly TriggerCase[],
  prompts: readonly string[],
  shouldTrigger: boolean,
): TriggerCase[] {
  const added = casesOf(prompts, shouldTrigger);
  const kept = cases.filter(({ prompt }) => !added.some((other) => other.prompt === prompt.trim()));
  const isTaken = (id: string) => kept.some((other) => other.id === id);
  return [...kept, ...added.map((one) => ({ ...one, id: firstFree(one.id, isTaken) }))];
}
