import type { Passage } from "./passage";
import { type Profile, partsOf } from "./profile";
import { FILLER, type Token } from "./token";

const SHORTEST_ROOT = 5;

/**
 * Whether the agent's name or description claims this work: it has all the telling words of
 * something that the phrase lists, in any form or order, or two of them in a row.
 */
export function claimsPhrase({ title, claims }: Profile, phrase: Passage): boolean {
  const own = [...tellingIn(title), ...tellingIn(claims)];
  const placesOf = (token: Token): number[] =>
    own.flatMap((other, at) => (isSameWord(token, other) ? at : []));
  return [phrase, ...partsOf(phrase.text)].some((part) => {
    const places = tellingIn(part).map(placesOf);
    return (
      places.every(({ length }) => length > 0) ||
      places.some((ofWord, index) => ofWord.some((at) => places[index + 1]?.includes(at + 1)))
    );
  });
}

function tellingIn({ tokens }: Passage): Token[] {
  return tokens.filter(({ weight }) => weight > FILLER);
}

/** Stems alone would part "deploy" from "deployment", and "infra" from "infrastructure". */
function isSameWord(a: Token, b: Token): boolean {
  const [short, long] = a.text.length < b.text.length ? [a.text, b.text] : [b.text, a.text];
  return a.term === b.term || (short.length >= SHORTEST_ROOT && long.startsWith(short));
}
