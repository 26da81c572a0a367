import type { TriggerCase } from "@/lib/agent/agent";
import type { Answers } from "@/lib/agent/answers";
import { firstFree } from "@/lib/text/slugify";

/** 32-bit FNV-1a. Web Crypto's hashes are asynchronous, and this needs no secrecy. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

function casesOf(prompts: readonly string[], shouldTrigger: boolean): TriggerCase[] {
  const ids = new Set<string>();
  return [...new Set(prompts.map((prompt) => prompt.trim()))].filter(Boolean).map((prompt) => {
    const wanted = `${shouldTrigger ? "get" : "not"}-${fingerprint(prompt)}`;
    const id = firstFree(wanted, (candidate) => ids.has(candidate));
    ids.add(id);
    return { id, prompt, shouldTrigger, confirmed: true };
  });
}

/** An id follows from its prompt, so that reordering the answers is no change to a merge. */
export function triggerCasesOf(answers: Answers): TriggerCase[] {
  return [...casesOf(answers.shouldGet, true), ...casesOf(answers.shouldNotGet, false)];
}
