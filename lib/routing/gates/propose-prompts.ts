import { proposeBoundaries, proposeShouldGet } from "@/lib/agent/propose/propose-routing";
import { understand } from "@/lib/agent/propose/understand";
import { distinct } from "@/lib/agent/propose/wording";
import { parseDescription } from "../description";
import { termsOf } from "../terms";
import { asRequest, requestsIn } from "./requests-in";

export interface ProposedPrompt {
  prompt: string;
  /** Where it comes from, in a few words. */
  source: string;
}

const SENTENCE_END = /(?<=[.!?])\s+|[。！？\n]/;
/** A longer one is the description over again, which proves nothing. */
const LONGEST_REQUEST = 90;

/** Requests that the description promises to take, the likeliest first. None is yet a case. */
export function promptsToGet(description: string): ProposedPrompt[] {
  const { claims, triggers, examples } = parseDescription(description);
  const sentences = claims.split(SENTENCE_END).filter((text) => !/\btriggers?\b/i.test(text));
  const understanding = understand(sentences[0] ?? "");
  const { foreign } = understanding;
  const claimed = new Set(termsOf(claims));
  const typical = proposeShouldGet(understanding).value.filter(
    (prompt) =>
      prompt.length <= LONGEST_REQUEST && termsOf(prompt).some((term) => claimed.has(term)),
  );
  const proposals = alternate([
    from("Typical for this job", typical),
    from(
      "Its TRIGGER clause",
      triggers.map((phrase) => asRequest(phrase, foreign)),
    ),
    from(
      "Its description",
      sentences.flatMap((sentence) => requestsIn(sentence, foreign)),
    ),
  ]);
  return distinct([...from("Its examples", examples), ...proposals], ({ prompt }) => prompt);
}

/** Requests for the work that the description leaves to others. */
export function promptsNotToGet(description: string): ProposedPrompt[] {
  const { claims, exclusions } = parseDescription(description);
  const understanding = understand(claims.split(SENTENCE_END)[0] ?? "");
  const excluded = exclusions.map(({ topic }) =>
    asRequest(topic.split(", ")[0] ?? topic, understanding.foreign),
  );
  return [
    ...from("A nearby job", proposeBoundaries(understanding).shouldNotGet.value),
    ...from("Its DO NOT TRIGGER clause", excluded),
  ];
}

export function from(source: string, prompts: readonly string[]): ProposedPrompt[] {
  return prompts
    .map((prompt) => ({ prompt: prompt.trim(), source }))
    .filter(({ prompt }) => prompt);
}

/** The first of each list, then the second of each, so that a few proposals are of many kinds. */
export function alternate<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list[at] ?? [])).flat();
}
