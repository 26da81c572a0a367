const DENSE_AT_EDGE = /^[\u3040-\u9fff]|[\u3040-\u9fff][”」）]?$|[，：；、]/;
const LIST_MARKER = /^(?:[-*+•]\s+|\d{1,2}[.)]\s+|\d{1,2}、\s*|#{1,6}\s+)/;
const CLOSED = /[.!?:…。！？：؟।]["'”’」』)）*_]*$/u;
const BOUNDARY = /(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs|cf|approx|incl|[A-Z])\.) (?=[\p{L}`])/u;

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** One entry of a list, without the bullet or number that came along when it was pasted. */
export function entryOf(text: string): string {
  return oneLine(text).replace(LIST_MARKER, "");
}

/** The entries that say something, each once. */
export function entriesOf(texts: readonly string[]): string[] {
  return [...new Set(texts.map(entryOf))].filter((entry) => withoutStop(entry) !== "");
}

export function sentencesOf(text: string): string[] {
  // A stop inside quotation marks or code ends nothing, so such pieces are joined up again.
  const sentences: string[] = [];
  let open = "";
  for (const piece of text.split(BOUNDARY)) {
    open = open ? `${open} ${piece}` : piece;
    if ((open.match(/["“”`]/g)?.length ?? 0) % 2 === 1) continue;
    sentences.push(open);
    open = "";
  }
  return open ? [...sentences, open] : sentences;
}

export function withoutStop(text: string): string {
  return text.replace(/[.,;:。，；：、 ]{1,8}$/u, "");
}

export function withStop(text: string): string {
  if (text === "" || CLOSED.test(text)) return text;
  const bare = withoutStop(text);
  if (/https?:\/\/\S+$/.test(bare)) return bare;
  return bare + (DENSE_AT_EDGE.test(bare) ? "。" : ".");
}

/** Chinese and Japanese set no space between sentences. */
export function joinSentences(sentences: readonly string[]): string {
  return sentences
    .filter(Boolean)
    .join(" ")
    .replace(/(?<=[。！？]) /g, "");
}

const SPELT_IN_LOWER_CASE = /^(?:npm|npx|pnpm|git|kubectl|pytest|curl|jq|dbt|psql|p\d+)\b/;

/** Leaves `iOS`, `package.json` and the like as they are spelt. */
export function capitalised(text: string): string {
  if (SPELT_IN_LOWER_CASE.test(text)) return text;
  return text.replace(/^\p{Ll}(?=[\p{Ll}'’-]*(?:[\s,;:]|[.!?]?$))/u, (c) => c.toUpperCase());
}

export function asSentence(text: string): string {
  return withStop(capitalised(text));
}

export function asCode(text: string): string {
  return text.includes("`") ? text : `\`${text}\``;
}
