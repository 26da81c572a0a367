import type { z } from "zod";
import type { Span } from "@/lib/text/span";
import type { Json } from "../../json";
import type { SourceFile } from "../../source-file";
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
  /** Set when it is not YAML. */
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
  return {
    value: value as z.infer<Schema>,
    written,
    misfits: document.failure ? [] : misfits,
    failure: document.failure && { ...document.failure, file, path: null, severity: "error" },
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
