import fs from "node:fs";
import { LIMITS } from "@/lib/limits";

/** A file's bytes up to one past the limit, which decoding then refuses. Throws as `fs` does. */
export function readBounded(file: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(LIMITS.fileBytes + 1);
  const handle = fs.openSync(file, "r");
  try {
    let length = 0;
    for (let read = -1; read !== 0; length += read) {
      read = fs.readSync(handle, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    fs.closeSync(handle);
  }
}
