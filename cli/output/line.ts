import picocolors from "picocolors";

export type Tone = "bold" | "dim" | "red" | "yellow" | "green" | "cyan";
export type Piece = string | { text: string; tone: Tone };

/** Output for people stays data until it is printed, so no file's text can pass for an escape. */
export type Line = readonly Piece[];

// Control characters, line separators, and the marks that reorder the text around them.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function toned(tone: Tone, text: string): Piece {
  return { text, tone };
}

/** A piece's text as the terminal gets it: on one line, with control characters spelt out. */
export function printable(piece: Piece): string {
  const text = typeof piece === "string" ? piece : piece.text;
  return text.replace(/[\t\r\n]+/g, " ").replace(UNPRINTABLE, unicodeEscape);
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function renderLines(lines: readonly Line[], { coloured }: { coloured: boolean }): string {
  const colours = picocolors.createColors(coloured);
  const render = (piece: Piece): string =>
    typeof piece === "string" ? printable(piece) : colours[piece.tone](printable(piece));
  return lines.map((line) => `${line.map(render).join("").trimEnd()}\n`).join("");
}

/** Joins the blocks that have lines, with a blank line between them. */
export function paragraphs(...blocks: readonly (readonly Line[])[]): Line[] {
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, position) => (position === 0 ? block : [[], ...block]));
}
