import { withoutFinalS } from "./parse/english-verbs";

/**
 * Finds cues in a text. A cue is phrases with `|` for "or" and ` + ` for "and":
 * `migration + database|schema`. Phrases match whole words, singular or plural. They are not
 * stemmed, because a stem takes "access" for "accessibility".
 *
 * Returns the phrase found for each part of the cue, or null unless all parts are there.
 */
export function mentions(text: string, cue: string): string[] | null {
  return mentionsIn(text)(cue);
}

/** `mentions` for many cues in one text. */
export function mentionsIn(text: string): (cue: string) => string[] | null {
  const haystack = comparable(text);
  return (cue) => {
    const found = cue.split(" + ").map((part) =>
      part
        .split("|")
        .filter((phrase) => phrase !== "" && haystack.includes(comparable(phrase)))
        .sort((a, b) => b.length - a.length)
        .at(0),
    );
    return found.every((phrase) => phrase !== undefined) ? found : null;
  };
}

/** Words between single spaces. Each Chinese character counts as a word. */
export function comparable(text: string): string {
  const words = text.toLowerCase().match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}+#])+/gu) ?? [];
  return ` ${words.map(plainForm).join(" ")} `;
}

function plainForm(word: string): string {
  // "iOS" and "CSS" are not plurals, but "PRs" is.
  const singular =
    word.length > 3 || word === "prs" || word === "ads" || word === "cvs"
      ? withoutFinalS(word)
      : word;
  return singular.replace(/(?<=\w{3})([iy])s(e|ation|er|ing)$/, "$1z$2");
}
