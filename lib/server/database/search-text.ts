const UNSPACED_SCRIPTS =
  /[ー\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

/** A plural that is more than its singular with an "s" has to be asked for by itself. */
const OTHER_NUMBER: readonly [RegExp, string][] = [
  [/(?<=[a-z]{2})ies$/i, "y"],
  [/(?<=[a-z][^aeiou])y$/i, "ies"],
  [/(?<=[a-z](?:s|x|ch|sh))es$/i, ""],
  [/(?<=[a-z]{2}[^s])s$/i, ""],
];

/** Names that are little but their punctuation: C++, C#, .NET. The index keeps no punctuation. */
const SIGNED_NAME =
  /(?<![a-z\d])(?:[a-z]{1,12}\+\+|[a-z]#(?![a-z\d])|\.net\b)|(?<=\b(?:asp|ado|vb))\.net\b/gi;

/** Looking for this is many times quicker, and most texts lack it. */
const SIGN = /\+\+|[a-z]#|\.net/i;

function speltOut(name: string): string {
  return name.replace("++", "pp").replace("#", "sharp").replace(".", "dot");
}

/** Scripts without spaces are indexed a character at a time, and searched as phrases. */
export function searchable(text: string): string {
  const plain = text.normalize("NFKC");
  const spelt = SIGN.test(plain)
    ? plain.replace(SIGNED_NAME, (name) => `${name} ${speltOut(name)} `)
    : plain;
  return spelt.replace(UNSPACED_SCRIPTS, " $& ");
}

/** Every word must begin some word of the design. Quoting keeps FTS5's operators plain text. */
export function searchExpression(text: string): string {
  const spelt = text.normalize("NFKC").replace(SIGNED_NAME, (name) => ` ${speltOut(name)} `);
  const words = spelt.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return words.map((word) => `(${spellingsOf(word).join(" OR ")})`).join(" AND ") || '""';
}

function spellingsOf(word: string): string[] {
  const others = OTHER_NUMBER.filter(([ending]) => ending.test(word)).map(
    ([ending, replacement]) => `"${searchable(word.replace(ending, replacement))}"`,
  );
  return [`"${searchable(word)}"*`, ...others];
}
