import { type Passage, readPassage } from "./passage";
import { isUnspaced } from "./terms";
import { FILLER } from "./token";

const BREAK =
  /[,;:!?()[\]"“”「」（），。；：、！？—–\n]|\.(?=\s|$)|\s-\s|(?<!\w)'|'(?!\w)|\s(?:and|or|that|which|when|whenever|including|such as|speciali[sz](?:es|ing) in|like|with|while|before|after|so|by|using)\s|\bTRIGGER\b|以及|或|和|当需要|时调用|负责|用于/;
const LONGEST_PHRASE = 8;

/** The short stretches of a text that name something, each exactly as it is written there. */
export function phrasesOf(text: string): Passage[] {
  const phrases = text
    .split(BREAK)
    .flatMap((stretch) => {
      const words = stretch.trim().split(" ");
      return words.length > LONGEST_PHRASE
        ? stretch.split(/ (?:for|in|to|from|on|across) /)
        : stretch;
    })
    .map((stretch) => readPassage(trimmed(stretch)))
    .filter(({ tokens }) => tokens.length > 0);
  return [...new Map(phrases.map((phrase) => [phrase.key, phrase])).values()];
}

/** From its first word that says something to its last. */
export function trimmed(stretch: string): string {
  const words = stretch.trim().split(" ");
  const says = (word: string): boolean =>
    readPassage(word).tokens.some(({ weight, text }) => weight > FILLER || isUnspaced(text));
  return words.slice(Math.max(0, words.findIndex(says)), words.findLastIndex(says) + 1).join(" ");
}
