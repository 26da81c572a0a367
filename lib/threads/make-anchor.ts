import type { Content } from "@/lib/formats/content";
import type { SourceFile } from "@/lib/formats/source-file";
import type { FieldAnchor, LineRange, LinesAnchor } from "./anchor";
import { blockAround } from "./blocks";
import { clip } from "./clip";
import type { DesignField, WithFields } from "./design-field";
import { fileLines } from "./file-lines";
import { fingerprint } from "./fingerprint";

const FIELD_QUOTE_CHARACTERS = 2_000;

export function anchorToLines(content: Content, file: SourceFile, range: LineRange): LinesAnchor {
  const text = fileLines(file);
  return {
    kind: "lines",
    path: file.path,
    isDefinition: file === content.files[0],
    isRemoved: false,
    from: range.from,
    quote: text.lines.slice(range.from - 1, range.to),
    block: blockAround(text, range),
    fingerprints: text.fingerprints.join(""),
  };
}

export function anchorToField(
  { fields }: WithFields,
  { key, label, value }: DesignField,
): FieldAnchor {
  return {
    kind: "field",
    key,
    label,
    quote: clip(value, FIELD_QUOTE_CHARACTERS),
    fingerprint: fingerprint(value),
    hasTwins: fields.filter((field) => field.key === key).length > 1,
  };
}
