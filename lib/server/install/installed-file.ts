import { createHash } from "node:crypto";
import { encodeFile } from "@/lib/formats/encoding";
import type { SourceFile } from "@/lib/formats/source-file";
import type { InstalledFile } from "@/lib/ship/installation";

export function hashOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export function installedFile(file: SourceFile): InstalledFile {
  const { path, text, encoding } = file;
  return { path, text, encoding, hash: hashOf(encodeFile(file)) };
}
