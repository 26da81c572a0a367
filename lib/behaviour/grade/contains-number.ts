import { foldText } from "./fold-text";

const NUMERAL = "\\d{1,3}(?:,\\d{3})+(?!\\d)(?:\\.\\d+)?|\\d+(?:\\.\\d+)?";
/** A leading zero marks a code, such as 007, which is compared as text. */
const WANTED = new RegExp(`^(\\p{Sc}?)(?!0\\d)(${NUMERAL})(%?)$`, "u");
const WRITTEN = new RegExp(`(?:(\\p{Sc}) ?)?(${NUMERAL})(?: ?(%))?`, "gu");

const read = (numeral: string): number => Number(numeral.replaceAll(",", ""));

/**
 * Whether a text gives a number, to the decimals that are wanted: 200 is in "$200.00" and not in
 * "1,200". Null when what is wanted is not a number.
 */
export function containsNumber(text: string, wanted: string): boolean | null {
  const [, currency, numeral, percent] = WANTED.exec(foldText(wanted).trim()) ?? [];
  // Beyond 15 digits, two numbers may be the same double.
  if (!numeral || numeral.replace(/\D/g, "").length > 15) return null;
  const step = 10 ** -(numeral.split(".")[1]?.length ?? 0);
  const written = foldText(text).replace(/[*`]/g, "").matchAll(WRITTEN);
  return [...written].some(
    ([, before, digits = "", after]) =>
      (!currency || before === currency) &&
      (!percent || after === percent) &&
      Math.round(read(digits) / step) === Math.round(read(numeral) / step),
  );
}
