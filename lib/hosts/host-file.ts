import { encodeFile } from "@/lib/formats/encoding";
import type { SourceFile } from "@/lib/formats/source-file";

/** A file as a host gets it. Every host decodes it as UTF-8, however it was saved. */
export interface HostFile {
  path: string;
  /** With its byte-order mark, and U+FFFD for each byte that is not UTF-8. */
  text: string;
  /** The encoding's name, where it is not UTF-8. */
  foreignEncoding: "UTF-16" | "Windows-1252" | null;
}

export function toHostFile(file: SourceFile): HostFile {
  const { path, text, encoding } = file;
  if (encoding === "utf-8") return { path, text, foreignEncoding: null };
  if (encoding === "utf-8-bom") return { path, text: `\uFEFF${text}`, foreignEncoding: null };

  const decoded = new TextDecoder().decode(encodeFile(file));
  if (decoded === text) return { path, text, foreignEncoding: null };
  const foreignEncoding = encoding === "windows-1252" ? "Windows-1252" : "UTF-16";
  return { path, text: decoded, foreignEncoding };
}

export function fileName({ path }: HostFile): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}

/** Why a host finds no frontmatter, where its author may well see some. */
export function whyNoFrontmatter({ text, foreignEncoding }: HostFile): string {
  if (foreignEncoding === "UTF-16") return "The file is saved as UTF-16, and is read as UTF-8.";
  if (/^\uFEFF?---\r(?!\n)/.test(text))
    return "Its lines end in CR alone, which is not recognised.";
  if (/^\uFEFF?[ \t\r\n]+---/.test(text)) return "Blank space stands before the first ---.";
  return "The file does not start with frontmatter between two --- lines.";
}
