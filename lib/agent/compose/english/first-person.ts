import { thirdPerson } from "./verbs";
import { isAdverb } from "./word-classes";

const QUOTED = /(`[^`]*`|"[^"]*"|“[^“”]*”)/;
/** "I" with its contraction, or with the two words in which its verb stands. */
const SPEAKER = /\bI(?:['’](m|ve|d|ll)\b| ([a-z'’]+)\b(?: ([a-z]+)\b)?)/g;
const BEFORE_A_NUMERAL = /\b(?:type|phase|part|stage|class|level|tier|grade|chapter|war) $/i;
const CONTRACTED: Record<string, string> = { m: "am", ve: "have", d: "would", ll: "will" };
const AFTER_THEY = new Map([
  ["am", "are"],
  ["was", "were"],
]);
const AFTER_THE_USER = new Map([
  ["am", "is"],
  ["have", "has"],
  ["don't", "doesn't"],
  ["haven't", "hasn't"],
]);
/** Modals and past tenses, which are the same after any subject. */
const UNCHANGING =
  /^(?:can|cannot|could|may|might|must|shall|should|will|would|was|had|did|wrote|made|said|sent|took|gave|got|found|left|built|bought|paid|spent|saw|ran|ate|broke|forgot|chose|\w*[^e]ed|\w+n't)$/;

export function outsideQuotes(text: string, change: (part: string) => string): string {
  return text
    .split(QUOTED)
    .map((part, index) => (index % 2 === 0 ? change(part) : part))
    .join("");
}

/** "Checks my code before I merge it". To the agent and to its host, that person is the user. */
export function withoutFirstPerson(text: string): string {
  return outsideQuotes(text, (part) =>
    part
      .replace(SPEAKER, asOnlooker)
      .replace(/\bmy\b/g, "the user's")
      .replace(/\bme\b/g, (_, at: number, whole: string) =>
        whole.lastIndexOf("the user", at) >= 0 ? "them" : "the user",
      ),
  );
}

function asOnlooker(
  matched: string,
  contraction: string | undefined,
  first: string | undefined,
  second: string | undefined,
  at: number,
  whole: string,
): string {
  const before = whole.slice(0, at);
  if (BEFORE_A_NUMERAL.test(before)) return matched;
  const isNamed = /\b(?:I|my|me|the user)\b/.test(before);
  const words = [first ?? CONTRACTED[contraction ?? ""], second].flatMap((word) => word ?? []);
  const verbAt = words.findIndex((word) => !isAdverb(word));
  const agreed = words.map((word, index) => (index === verbAt ? agreeing(word, isNamed) : word));
  return [isNamed ? "they" : "the user", ...agreed].join(" ");
}

function agreeing(word: string, isAfterThey: boolean): string {
  const verb = word.replace("’", "'");
  if (isAfterThey) return AFTER_THEY.get(verb) ?? word;
  return AFTER_THE_USER.get(verb) ?? (UNCHANGING.test(verb) ? word : thirdPerson(verb));
}
