/** Text without the changes that hosts make to white space, control characters and `\n`. */
export function flatten(text: string): string {
  return text.replace(/(?:[\s\p{Cc}]|\\n)+/gu, " ").trim();
}
