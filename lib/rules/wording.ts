import { redactSecrets } from "./secrets";

const EXCERPT_LENGTH = 80;
const LIST_LENGTH = 6;

/** A person's text inside a message: on one line, short, and never a secret. */
export function quote(text: string): string {
  return `“${excerpt(text)}”`;
}

/** As `quote`, for a name or a condition. A backtick inside would end the code too soon. */
export function code(text: string): string {
  return text.includes("`") || text.trim() === "" ? quote(text) : `\`${excerpt(text)}\``;
}

function excerpt(text: string): string {
  const line = oneLine(text);
  return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH - 1)}…` : line;
}

/** As `quote`, keeping the end of a long text: that is where a cut shows. */
export function quoteEnd(text: string): string {
  const line = oneLine(text);
  return `“${line.length > EXCERPT_LENGTH ? `…${line.slice(1 - EXCERPT_LENGTH)}` : line}”`;
}

function oneLine(text: string): string {
  return redactSecrets(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** "a", "a and b", "a, b and 9 more". */
export function listOf(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  const shown =
    conjunction === "and" && items.length > LIST_LENGTH
      ? [...items.slice(0, LIST_LENGTH - 1), `${items.length - LIST_LENGTH + 1} more`]
      : items;
  if (shown.length < 2) return shown.join("");
  return `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}

export function count(amount: number): string {
  return amount.toLocaleString("en");
}
