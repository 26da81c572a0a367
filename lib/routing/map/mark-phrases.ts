const LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]/u;

/** The text in pieces, of which the odd ones are among the phrases. Case and spacing are ignored. */
export function markPhrases(text: string, phrases: readonly string[]): string[] {
  const patterns = phrases
    .map((phrase) => phrase.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map(patternOf);
  return patterns.length === 0 ? [text] : text.split(new RegExp(`(${patterns.join("|")})`, "iu"));
}

/** Whole words only, in the scripts that have spaces between them. */
function patternOf(phrase: string): string {
  const body = phrase.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&").replace(/\s+/g, "\\s+");
  const before = LETTER.test(phrase.at(0) ?? "") ? `(?<!${LETTER.source})` : "";
  const after = LETTER.test(phrase.at(-1) ?? "") ? `(?!${LETTER.source})` : "";
  return `${before}${body}${after}`;
}
