import type { Content } from "@/lib/formats/content";
import { detectFormat } from "@/lib/formats/discover-agents";
import { type AnyFormatId, FORMAT_LABELS } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import type { SourceFile } from "@/lib/formats/source-file";
import { newFile, withText } from "@/lib/formats/team/bundle-files";
import { refreshTeam } from "@/lib/formats/team/team-content";
import { fail, ok, type Result } from "@/lib/result";
import { fileOfText, type GivenFile } from "./given-files";

export interface FileEdits {
  /** Of the definition. */
  text?: string | undefined;
  files?: GivenFile[] | undefined;
  remove?: string[] | undefined;
  format?: AnyFormatId | undefined;
}

/** The draft with these texts. Its other files, its cases and its encodings stay. */
export function editedContent(base: Content, edits: FileEdits): Result<Content> {
  const { text, files = [], remove = [] } = edits;
  const [definition, ...rest] = base.files;
  const given = new Map(files.map((file) => [file.path, file.text]));
  if (text !== undefined) given.set(definition.path, text);
  if (isOtherFormat(base, edits.format, given.get(definition.path))) {
    const message = `The draft is kept as ${FORMAT_LABELS[base.format]}, and this text is not.`;
    return fail("invalid", message, "Read it without `format`, and change that text.");
  }

  const added = files.filter(({ path }) => base.files.every((file) => file.path !== path));
  const unknown =
    remove.find((path) => rest.every((file) => file.path !== path)) ??
    (base.kind === "agent" ? added[0]?.path : undefined);
  if (unknown !== undefined) {
    const paths = base.files.map(({ path }) => `\`${path}\``).join(", ");
    const remedy = `Its files are ${paths}, and the first cannot be removed.`;
    return fail("invalid", `The draft has no \`${unknown}\` to change or remove.`, remedy);
  }

  const retyped = (file: SourceFile): SourceFile =>
    withText(file, withLineEndsOf(file.text, given.get(file.path) ?? file.text));
  const content: Content = {
    ...base,
    files: [
      retyped(definition),
      ...rest.filter(({ path }) => !remove.includes(path)).map(retyped),
      ...added.map((file) => newFile(file.path, file.text)),
    ],
  };
  if (content.kind === "agent" || content.files.length === 1) return ok(content);
  // As in the editor, briefs and diagrams follow, unless that would change what was sent.
  const refreshed = refreshTeam(content);
  const isKept = ({ path, text }: SourceFile): boolean =>
    !given.has(path) || refreshed.files.some((file) => file.path === path && file.text === text);
  return ok(content.files.every(isKept) ? refreshed : content);
}

/** Formats of one syntax are too alike to tell apart for sure. The rules report a stray key. */
function isOtherFormat(base: Content, named?: AnyFormatId, text?: string): boolean {
  if (named) return named !== base.format;
  if (base.kind === "team" || text === undefined) return false;
  const seen = detectFormat(newFile(fileOfText(text, undefined).path, text));
  const isToml = (format: keyof typeof FORMATS): boolean => FORMATS[format].syntax === "toml";
  return seen !== null && isToml(seen) !== isToml(base.format);
}

/** A model writes LF, which against a file with CRLF would change every line. */
function withLineEndsOf(old: string, text: string): string {
  return old.includes("\r\n") && !text.includes("\r") ? text.replaceAll("\n", "\r\n") : text;
}
