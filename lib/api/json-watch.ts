import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] =
  new TextEncoder().encode('"\\,[]{}');

/** An escape spells one byte in six at most, so a longer text cannot be a file within the limit. */
const LONGEST_TEXT = LIMITS.fileBytes * 6;

/** Each file is an object of three fields at most. */
const MOST_COMMAS = LIMITS.archiveEntries * 3;

export const TOO_MANY_FILES = fail(
  "limit",
  "The request holds more than the limit of 20,000 files.",
  "Send them in several requests.",
);

export function fileTooLarge(subject: string): Result<never> {
  const remedy = "Shorten it, or leave it out.";
  return fail("limit", `${subject} is larger than the limit of 2 MB.`, remedy);
}

/** Gives a function that sees JSON go by in pieces, and refuses it once it is surely too much. */
export function watchJson(mostCommas = MOST_COMMAS): (piece: Uint8Array) => Result<null> {
  let [depth, commas, textLength] = [0, 0, 0];
  let [isInText, isEscaped] = [false, false];
  return (piece) => {
    for (const byte of piece) {
      if (isInText) {
        if (++textLength > LONGEST_TEXT) return fileTooLarge("A file in the request");
        isInText = isEscaped || byte !== QUOTE;
        isEscaped = !isEscaped && byte === BACKSLASH;
      } else if (byte === QUOTE) {
        isInText = true;
        textLength = 0;
      } else if (byte === COMMA) {
        if (++commas > mostCommas) return TOO_MANY_FILES;
      } else if (byte === CLOSE_LIST || byte === CLOSE_MAP) {
        depth--;
      } else if ((byte === OPEN_LIST || byte === OPEN_MAP) && ++depth > LIMITS.nesting) {
        const message = `The body is nested deeper than the limit of ${LIMITS.nesting} levels.`;
        return fail("limit", message, "Send the shape that the OpenAPI document gives.");
      }
    }
    return ok(null);
  };
}
