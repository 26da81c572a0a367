const EXCERPT_CHARACTERS = 140;

/** The start of a text, never cut inside an emoji. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** A comment in one line, for lists and the inbox. */
export function excerptOf({ body }: { body: string }): string {
  return clip(body.replace(/\s+/g, " "), EXCERPT_CHARACTERS) || "Suggested a change.";
}
