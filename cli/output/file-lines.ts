import type { FileError } from "@/lib/formats/source-file";
import { plural } from "@/lib/text/plural";
import { type Line, toned } from "./line";
import { table } from "./table";

export function errorLines(errors: readonly FileError[]): Line[] {
  return table(
    errors.map(({ path, line, message }) => [`${path}:${line}:1`, toned("red", "error"), message]),
  );
}

/** The closing sentence: "3 agents, 1 refused, 2 other files skipped." */
export function summaryLine(parts: readonly (string | false)[], skipped = 0): Line {
  const all = [...parts, skipped > 0 && `${plural(skipped, "other file")} skipped`];
  return [toned("bold", `${all.filter(Boolean).join(", ")}.`)];
}
