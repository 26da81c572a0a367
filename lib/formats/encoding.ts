import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { positionAt } from "@/lib/text/span";
import type { Encoding, RawFile, SourceFile } from "./source-file";

const BOM = "\ufeff";
const SAVE_AS_UTF8 = "Save it as UTF-8 and try again.";

/** Bytes 0x80 to 0x9f. Some versions of Node decode these as Latin-1, so the table is ours. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

export function decodeFile(file: RawFile): Result<SourceFile> {
  const { path, bytes, maxBytes = LIMITS.fileBytes } = file;
  if (bytes.length > maxBytes) {
    return fail(
      "limit",
      `The file is larger than the limit of ${maxBytes / 2 ** 20} MB.`,
      "Shorten it, or move reference material into files of its own.",
    );
  }
  const wide = utf16Order(bytes);
  const decoded = wide ? decodeUtf16(bytes, wide) : decodeNarrow(bytes);
  if (!decoded.ok) return decoded;
  const { text, encoding } = decoded.value;
  const nul = text.indexOf("\0");
  if (nul === -1) return ok({ path, text, encoding });
  if (count(text, /\0/g) * 20 > text.length) return binary();
  return fail(
    "unreadable",
    `Line ${positionAt(text, nul).line} holds a NUL character, so the file is binary or damaged.`,
    "If it is a definition, delete that character.",
  );
}

export function encodeFile(file: SourceFile): Uint8Array {
  const encoding = fittingEncoding(file);
  const text = encoding.endsWith("-bom") ? BOM + file.text : file.text;
  if (encoding === "windows-1252") return encodeWindows1252(text);
  if (encoding.startsWith("utf-8")) return new TextEncoder().encode(text);
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) {
    view.setUint16(index * 2, text.charCodeAt(index), encoding.startsWith("utf-16le"));
  }
  return new Uint8Array(view.buffer);
}

/** The file's own encoding, or UTF-8 once its text would not come back from that. */
export function fittingEncoding({ path, text, encoding }: SourceFile): Encoding {
  if (encoding !== "windows-1252") return encoding;
  const again = decodeFile({ path, bytes: encodeWindows1252(text) });
  return again.ok && again.value.text === text ? encoding : "utf-8";
}

type Decoded = Result<Omit<SourceFile, "path">>;

function binary(): Result<never> {
  return fail(
    "unreadable",
    "The file is binary, or in an encoding that Muster does not read, such as UTF-32.",
    "If it is a definition, save it as UTF-8 text.",
  );
}

/** A definition starts with an ASCII character, which gives the order away without a mark. */
function utf16Order([first, second]: Uint8Array): "le" | "be" | null {
  if (first === undefined || second === undefined) return null;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "be";
  return null;
}

function decodeUtf16(bytes: Uint8Array, order: "le" | "be"): Decoded {
  const text = decodeStrictly(bytes, `utf-16${order}`);
  if (text === null) return binary();
  if (text.startsWith(BOM)) return ok({ text: text.slice(1), encoding: `utf-16${order}-bom` });
  return /[\r\n]/.test(text) ? ok({ text, encoding: `utf-16${order}` }) : binary();
}

function decodeNarrow(bytes: Uint8Array): Decoded {
  const text = decodeStrictly(bytes, "utf-8");
  if (text?.startsWith(BOM)) return ok({ text: text.slice(1), encoding: "utf-8-bom" });
  if (text !== null) return ok({ text, encoding: "utf-8" });
  if (bytes.some((byte) => byte < 0x09)) return binary();

  const asUtf8 = new TextDecoder().decode(bytes);
  const broken = count(asUtf8, /\ufffd/g);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (marked || count(asUtf8, /[\x80-\ufffc]/g) >= broken) {
    const { line } = positionAt(asUtf8, asUtf8.indexOf("\ufffd"));
    return fail(
      "unreadable",
      `The file is UTF-8, but line ${line} holds bytes of another encoding.`,
      "Type the damaged characters again and save it as UTF-8.",
    );
  }

  const legacy = Array.from(
    bytes,
    (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte),
  );
  const western = legacy.join("");
  // Western text has its accents one or two at a time. Long runs mean GBK, Shift JIS or Cyrillic.
  if (count(western, /[^\p{ASCII}\xa0—–…•]{4}/gu) * 16 > broken) {
    return fail("unreadable", "The file is not UTF-8, UTF-16 or Windows-1252.", SAVE_AS_UTF8);
  }
  return ok({ text: western, encoding: "windows-1252" });
}

function decodeStrictly(bytes: Uint8Array, label: string): string | null {
  try {
    return new TextDecoder(label, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}

function encodeWindows1252(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => {
    const index = WINDOWS_1252.indexOf(character);
    return index === -1 ? character.charCodeAt(0) : index + 0x80;
  });
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
