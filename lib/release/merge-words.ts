import { beforeLooseSpaces, narrowed, removes, wordEditsBetween } from "@/lib/text/edits-between";
import { applyEdits, type TextEdit } from "@/lib/text/span";

/** A key with one word or none, where two edits would make a word that neither person meant. */
const SETTING = /^\s*(?:- )?"?[\w-]+"?\s*[:=]\s*(?!\s)["'[]?[\w./-]*["'\]]?,?\s*$/;
const OPEN_WORDS = /^[\p{Cased}\d](?:.*\S)?$/u;
const NUMBER = /^[\d./-]+$/;
/** Text that carries a word on stays nearest to it, and a new line goes last. */
const OPENINGS = [/^[\p{L}\p{N}]/u, /^\S/, /^[^\r\n]/, /^/];

/**
 * Merges two wordings of the same lines, or gives null if the edits touch. Text that both put in
 * at one place is all kept, theirs first, so that someone who types on stays with their own words.
 */
export function mergeWords(
  base: string,
  ours: string,
  theirs: string,
  isReversed = false,
): string | null {
  const edits = [...editsTo(base, theirs), ...beforeLooseSpaces(base, editsTo(base, ours))];
  edits.sort((a, b) => a.start - b.start || a.end - b.end);
  const merged: TextEdit[] = [];
  for (const edit of edits) {
    const last = merged.at(-1);
    if (!last || last.end < edit.start) {
      merged.push(edit);
      continue;
    }
    const text =
      last.start === edit.start && last.end === edit.end && join(base, last, edit, isReversed);
    if (typeof text !== "string") return null;
    merged[merged.length - 1] = { ...edit, text };
  }
  return applyEdits(base, merged);
}

/** An edit claims its whole words, unless it only adds letters to prose or takes some away. */
function editsTo(base: string, text: string): TextEdit[] {
  return wordEditsBetween(base, text).map((edit) => {
    const inner = narrowed(base, edit);
    const isValue = NUMBER.test(base.slice(edit.start, edit.end)) || isInSetting(base, edit);
    return isValue || (removes(inner) && inner.text !== "") ? edit : inner;
  });
}

/** What stands in for two edits of the very same stretch, if anything can. */
function join(base: string, a: TextEdit, b: TextEdit, isReversed: boolean): string | null {
  if (a.text === b.text) return a.text;
  if (removes(a)) return null;
  const [shorter, longer] = a.text.length < b.text.length ? [a.text, b.text] : [b.text, a.text];
  if (base === "" && shorter.endsWith("\n") && longer.startsWith(shorter)) return longer;
  if (isInSetting(base, a) && ![a, b].every(({ text }) => /^[,\s]/.test(text))) return null;
  const isAFirst = openingOf(a) <= openingOf(b);
  const [first, second] = isAFirst === isReversed ? [b.text, a.text] : [a.text, b.text];
  // Two people who both begin a word here need a space between them.
  const wouldRunOn =
    !/\S/.test(base.charAt(a.start - 1)) && !first.endsWith("\n") && OPEN_WORDS.test(second);
  return first + (wouldRunOn ? " " : "") + second;
}

function openingOf({ text }: TextEdit): number {
  return OPENINGS.findIndex((opening) => opening.test(text));
}

function isInSetting(base: string, { start }: TextEdit): boolean {
  const lineStart = start === 0 ? 0 : base.lastIndexOf("\n", start - 1) + 1;
  const lineEnd = base.indexOf("\n", start);
  const line = base.slice(lineStart, lineEnd === -1 ? undefined : lineEnd);
  return line.length < 200 && SETTING.test(line);
}
