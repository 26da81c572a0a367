import fc from "fast-check";

/** Signs that mean something to one of the syntaxes, and text that JavaScript itself trips on. */
const PIECES = [
  ..."\n\r\t \"'`\\#:,.-*&!|<>[]{}()=?%@/0",
  ...[
    "---\n",
    "\r\n",
    "\n  ",
    "\n- ",
    "```",
    '"""',
    "{{",
    "*a",
    "&a ",
    "<<: ",
    "? ",
    "1e999",
    "null",
  ],
  ...["__proto__", "constructor", "toString", "\n__proto__: {a: 1}\n", "\nconstructor: a\n"],
  ...["\ud800", "\udc00", "\u2028", "\ufeff", "\0", "\u202e", "潮", "🌊", "$&"],
];
const NAMES = [
  "__proto__",
  "constructor",
  "toString",
  "valueOf",
  "\ud800",
  "",
  "[]",
  "{}",
  "null",
  "-1",
];

type Spoil = (text: string) => string;

const place = fc.nat({ max: 1_000_000 });

const splice = fc.tuple(fc.noBias(place), fc.nat({ max: 12 }), fc.constantFrom("", ...PIECES)).map(
  ([seed, length, piece]): Spoil =>
    (text) => {
      const at = seed % (text.length + 1);
      return text.slice(0, at) + piece + text.slice(at + (length > 6 ? length : 0));
    },
);

const rename = fc.tuple(fc.noBias(place), fc.constantFrom(...NAMES)).map(
  ([seed, name]): Spoil =>
    (text) => {
      const words = text.match(/[\w-]+/g) ?? [];
      const word = words[seed % words.length];
      return text.replace(/[\w-]+/g, (found) => (found === word ? name : found));
    },
);

/** A value becomes a map or a list that JavaScript cannot turn into text. */
const reshape = fc
  .tuple(
    fc.noBias(place),
    fc.constantFrom("{toString: 1}", "[{toString: 1}]", "{__proto__: {a: 1}}"),
  )
  .map(
    ([seed, value]): Spoil =>
      (text) => {
        const entries = [...text.matchAll(/(?<=[:-] ).+/g)];
        const { index, 0: old } = entries[seed % entries.length] ?? { index: 0, 0: "" };
        return text.slice(0, index) + value + text.slice(index + old.length);
      },
  );

/** A sound text after a few slips. */
export function spoilt(sample: string): fc.Arbitrary<string> {
  return fc
    .array(fc.oneof(splice, rename, reshape), { minLength: 1, maxLength: 4 })
    .map((spoils) => spoils.reduce((text, spoil) => spoil(text), sample));
}
