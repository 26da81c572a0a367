import { analyse } from "chardet";

/** What spreadsheets write outside western Europe, by the detector's name for it. */
const CODE_PAGES: Partial<Record<string, string>> = {
  GB18030: "gb18030",
  Big5: "big5",
  Shift_JIS: "shift_jis",
  "EUC-JP": "euc-jp",
  "EUC-KR": "euc-kr",
  "windows-1250": "windows-1250",
  "ISO-8859-2": "windows-1250",
  "windows-1251": "windows-1251",
  "windows-1253": "windows-1253",
  "ISO-8859-7": "windows-1253",
  "windows-1254": "windows-1254",
  "ISO-8859-9": "windows-1254",
  "windows-1255": "windows-1255",
  "ISO-8859-8": "windows-1255",
  "windows-1256": "windows-1256",
};
/** Out of 100. A closer race would be a guess, and a wrong guess reads as nonsense with no error. */
const CLEAR_LEAD = 15;
const SAMPLE_BYTES = 200_000;

/** The text, where the bytes are clearly in one of those code pages. Otherwise null. */
export function decodeCodePage(bytes: Uint8Array): string | null {
  const [best, second] = analyse(bytes.subarray(0, SAMPLE_BYTES));
  const label = best && CODE_PAGES[best.name];
  if (!label || best.confidence - (second?.confidence ?? 0) < CLEAR_LEAD) return null;
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
