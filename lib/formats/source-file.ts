import { z } from "zod";

export const ENCODINGS = [
  "utf-8",
  "utf-8-bom",
  "utf-16le",
  "utf-16le-bom",
  "utf-16be",
  "utf-16be-bom",
  "windows-1252",
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** Text with its line ends as saved and no byte-order mark. Encoding it gives the bytes back. */
export const sourceFileSchema = z.object({
  /** Relative, with forward slashes. */
  path: z.string().min(1),
  text: z.string(),
  encoding: z.enum(ENCODINGS),
});
export type SourceFile = z.infer<typeof sourceFileSchema>;

export interface RawFile {
  path: string;
  bytes: Uint8Array;
  /** For a kind of file that may be larger than a definition, such as a log. */
  maxBytes?: number;
}

/** Why one file was refused. The message names the cause and the remedy. */
export interface FileError {
  path: string;
  line: number;
  message: string;
}
