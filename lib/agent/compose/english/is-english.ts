import { verbOf } from "./verbs";

function anyWordOf(words: string): RegExp {
  return new RegExp(
    `(?<![\\p{L}\\d.-])(?:${words.trim().split(/\s+/).join("|")})(?![\\p{L}-])`,
    "gu",
  );
}

const ENGLISH = anyWordOf(
  "[Tt]he and for with of to that from is are [Yy]ou [Yy]our [Ii]t its [Ww]hen not by against without into about",
);
/** Function words of French, Spanish, Portuguese, Italian, German, Dutch and Indonesian. */
const FOREIGN = anyWordOf(`
  [Ll]es? [Ll]a des? du et une? pour avec dans sur est pas [Ll]os [Ll]as [Ee]l del y para con que
  una por em uma il di che und [Dd]er [Dd]ie [Dd]as mit eine? nicht auf het een voor en dan yang
`);
const BEYOND_ASCII = /[^\P{L}a-zA-Z]/gu;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** Whether English grammar may be applied. In doubt it may not, and the text is left as typed. */
export function isEnglish(text: string): boolean {
  const foreignWords = count(text, FOREIGN);
  const foreignLetters = count(text, BEYOND_ASCII);
  if (foreignWords + foreignLetters === 0) return true;
  // "Translates 日本語 menus" is an English sentence about something foreign.
  const verb = verbOf(text.split(" ", 1)[0] ?? "");
  const opensInEnglish = verb?.form === "third" && !verb.mayBeNoun;
  return count(text, ENGLISH) >= foreignWords + (opensInEnglish ? 0 : foreignLetters / 2);
}
