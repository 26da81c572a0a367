import { dequal } from "dequal";
import type { Content } from "@/lib/formats/content";
import type { SourceFile } from "@/lib/formats/source-file";
import type { Anchor, FieldAnchor, LineRange, LinesAnchor } from "./anchor";
import type { DesignField, WithFields } from "./design-field";
import { fileLines } from "./file-lines";
import { fingerprint } from "./fingerprint";
import { followLines } from "./follow-lines";

export type Place =
  | { kind: "lines"; file: SourceFile; range: LineRange; isEdited: boolean }
  | { kind: "field"; field: DesignField; isEdited: boolean }
  | { kind: "design" }
  | { kind: "outdated" };

const OUTDATED: Place = { kind: "outdated" };

/** Where a thread belongs in this content, which may be older or newer than what it was about. */
export function placeOf(anchor: Anchor, content: WithFields): Place {
  switch (anchor.kind) {
    case "lines":
      return placeOfLines(anchor, content);
    case "field":
      return placeOfField(anchor, content);
    case "design":
      return anchor;
  }
}

export function placeOfLines(anchor: LinesAnchor, { files }: Content): Place {
  const named = files.find(({ path }) => path === anchor.path);
  const file = named ?? (anchor.isDefinition ? files[0] : undefined);
  const range = file && followLines(anchor, file);
  if (!range) return OUTDATED;
  const lines = fileLines(file).lines.slice(range.from - 1, range.to);
  return { kind: "lines", file, range, isEdited: !dequal(lines, anchor.quote) };
}

function placeOfField(anchor: FieldAnchor, { fields }: WithFields): Place {
  const candidates = fields.filter(({ key }) => key === anchor.key);
  const same = candidates.find(({ value }) => fingerprint(value) === anchor.fingerprint);
  if (same) return { kind: "field", field: same, isEdited: false };
  const [field, ...others] = candidates;
  if (!field || others.length > 0 || anchor.hasTwins) return OUTDATED;
  return { kind: "field", field, isEdited: true };
}
