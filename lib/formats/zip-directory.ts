import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";

/** One entry as the archive describes it. fflate's own reader does not show which are links. */
export interface ZipEntry {
  name: string;
  method: number;
  data: Uint8Array;
  size: number;
  checksum: number;
  isLink: boolean;
  isEncrypted: boolean;
}

const SIGNATURE = { end: 0x06054b50, end64: 0x07064b50, central: 0x02014b50, local: 0x04034b50 };
const END_LENGTH = 22;
const MAX_COMMENT_LENGTH = 0xffff;
const SEE_ZIP64 = 0xffffffff;
const UNIX_TYPE = 0o170000;
const UNIX_LINK = 0o120000;

export function damaged(): Result<never> {
  return fail(
    "unreadable",
    "The file is not a zip archive, or it is damaged.",
    "Zip the files again.",
  );
}

export function readZipDirectory(bytes: Uint8Array): Result<ZipEntry[]> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  try {
    const { count, offset } = readEnd(view);
    if (count > LIMITS.archiveEntries) {
      return fail(
        "limit",
        "The archive has more than the limit of 20,000 entries.",
        "Zip only the folder that holds the definitions.",
      );
    }
    const entries: ZipEntry[] = [];
    let at = offset;
    while (entries.length < count) {
      entries.push(readEntry(bytes, view, at));
      at +=
        46 +
        view.getUint16(at + 28, true) +
        view.getUint16(at + 30, true) +
        view.getUint16(at + 32, true);
    }
    // Entries beyond the declared count, or ones that share their data, hide the archive's size.
    const packed = entries.reduce((sum, { data }) => sum + data.length, 0);
    return view.getUint32(at, true) === SIGNATURE.central || packed > bytes.length
      ? damaged()
      : ok(entries);
  } catch (error) {
    if (error instanceof RangeError) return damaged();
    throw error;
  }
}

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) crc = (CRC_TABLE[(crc ^ byte) & 0xff] ?? 0) ^ (crc >>> 8);
  return ~crc >>> 0;
}

function readEnd(view: DataView): { count: number; offset: number } {
  const last = view.byteLength - END_LENGTH;
  let at = last;
  while (view.getUint32(at, true) !== SIGNATURE.end) {
    if (last - at-- > MAX_COMMENT_LENGTH) throw new RangeError("No end record");
  }
  if (at < 20 || view.getUint32(at - 20, true) !== SIGNATURE.end64) {
    return { count: view.getUint16(at + 10, true), offset: view.getUint32(at + 16, true) };
  }
  const end64 = uint64(view, at - 12);
  return { count: uint64(view, end64 + 32), offset: uint64(view, end64 + 48) };
}

function readEntry(bytes: Uint8Array, view: DataView, at: number): ZipEntry {
  const nameEnd = at + 46 + view.getUint16(at + 28, true);
  let wide = zip64Fields(view, nameEnd, nameEnd + view.getUint16(at + 30, true));
  const field = (offset: number) => {
    const value = view.getUint32(at + offset, true);
    if (value !== SEE_ZIP64 || wide === null) return value;
    wide += 8;
    return uint64(view, wide - 8);
  };
  const [size, packedSize, local] = [field(24), field(20), field(42)];
  if (
    view.getUint32(at, true) !== SIGNATURE.central ||
    view.getUint32(local, true) !== SIGNATURE.local
  ) {
    throw new RangeError("No entry here");
  }
  const start = local + 30 + view.getUint16(local + 26, true) + view.getUint16(local + 28, true);
  return {
    name: decodeName(bytes.subarray(at + 46, nameEnd)),
    method: view.getUint16(at + 10, true),
    data: bytes.subarray(start, start + packedSize),
    size,
    checksum: view.getUint32(at + 16, true),
    isLink: (view.getUint16(at + 40, true) & UNIX_TYPE) === UNIX_LINK,
    isEncrypted: (view.getUint16(at + 8, true) & 1) === 1,
  };
}

/** Where the 64-bit sizes start among an entry's extra fields. */
function zip64Fields(view: DataView, from: number, to: number): number | null {
  for (let at = from; at < to; at += 4 + view.getUint16(at + 2, true)) {
    if (view.getUint16(at, true) === 1) return at + 4;
  }
  return null;
}

function uint64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

/** macOS writes UTF-8 without flagging it, so UTF-8 is tried whatever the flag says. */
function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes);
  }
}
