import type { z } from "zod";
import type { Span } from "@/lib/text/span";
import type { Json } from "../../json";
import type { SourceFile } from "../../source-file";
import { MAX_ITEMS } from "../../syntax/syntax";
import { readYamlDocument, type YamlPath } from "../../syntax/yaml-document";
import type { Place, ReadProblem } from "../team-format";
import { describeMisfit } from "./describe-misfit";
import { type Misfit, readShape } from "./read-shape";
import type { Shape } from "./shape";
import { writtenPath } from "./written-form";

/** A YAML file read by a schema. Paths are in the schema's own names. */
export interface ShapedFile<Value> {
  value: Value;
  written: Json;
  misfits: Misfit[];
  /** Set when it is not YAML, or hardly of this shape at all. */
  failure: ReadProblem | null;
  /** What is amiss with its YAML, short of failure. */
  irregularities: ReadProblem[];
  locate(path: YamlPath, within?: Span): Place;
  explain(misfit: Misfit): ReadProblem;
}

/** Parts of a file that stand elsewhere than its shape has them, brought to their places. */
export interface Arrangement {
  value: Json;
  pathInFile(path: YamlPath): YamlPath;
}

const TOO_MANY_MISFITS = {
  span: { start: 0, end: 0 },
  message: `The file has more than ${MAX_ITEMS} keys and values that are no part of a team.`,
  remedy: "Check that it is the file that you meant.",
};

/** `shape` is that of `Schema`, whose every key has a blank. */
export function readShapedFile<Schema extends z.ZodType>(
  { path: file, text }: SourceFile,
  shape: Shape,
  arrange: (value: Json) => Arrangement = (value) => ({ value, pathInFile: (path) => path }),
): ShapedFile<z.infer<Schema>> {
  const document = readYamlDocument(text);
  const { value: written, pathInFile } = arrange(document.value);
  const inFile = (path: YamlPath): YamlPath => pathInFile(writtenPath(shape, written, path));
  const { value, misfits } = readShape(shape, written, (path) => {
    const { start, end } = document.spanAt(inFile(path));
    return text.slice(start, end);
  });
  const failure = document.failure ?? (misfits.length > MAX_ITEMS ? TOO_MANY_MISFITS : null);
  return {
    value: value as z.infer<Schema>,
    written,
    misfits: failure ? [] : misfits,
    failure: failure && { ...failure, file, path: null, severity: "error" },
    irregularities: document
      .irregularities()
      .map((irregularity) => ({ ...irregularity, file, path: null, severity: "warning" })),
    locate: (path, within) => ({ file, span: document.spanAt(inFile(path), within) }),
    explain(misfit) {
      const path = inFile(misfit.path);
      const span = misfit.kind === "unknown-key" ? document.keySpanAt(path) : document.spanAt(path);
      return { ...describeMisfit(misfit), file, span, path: null, severity: "error" };
    },
  };
}
