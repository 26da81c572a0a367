import path from "node:path";
import type { AnyFormatId } from "@/lib/formats/format-id";
import type { FileError } from "@/lib/formats/source-file";
import { describeFailure } from "@/lib/result";
import { formulaConfig } from "@/lib/ship/formula-config/formula-config";
import type { Launch } from "@/lib/ship/formula-config/launch";
import { updateIndex } from "../disk/update-index";
import type { WrittenFile } from "../disk/write-files";

interface Outcome {
  files: WrittenFile[];
  errors: FileError[];
  notes: string[];
}

/** Enters the formula server in a project's settings, after an export that needs it. */
export function writeFormulaConfig(root: string, to: AnyFormatId, launch: Launch): Outcome {
  const { settings, notes } = formulaConfig(to, launch);
  if (!settings) return { files: [], errors: [], notes };
  let found = "";
  const update = (existing: string | null): string | null => {
    found = existing ?? "";
    return settings.update(existing);
  };
  const { path: file, outcome } = updateIndex(root, { paths: settings.paths, update }, []);
  if (!outcome.ok) {
    const error = { path: file, line: 1, message: describeFailure(outcome.error) };
    return { files: [], errors: [error], notes: [] };
  }
  if (outcome.value === "foreign") {
    const left = `\`${path.relative(root, file)}\` ${settings.whyLeft(found)}`;
    return { files: [], errors: [], notes: [left] };
  }
  return { files: [{ path: file, changed: outcome.value === "written" }], errors: [], notes };
}
