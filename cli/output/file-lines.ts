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

/** "3 agents", "1 team", "3 agents and 1 team". */
export function designCount({ agent, team }: { agent: number; team: number }): string {
  if (team === 0) return plural(agent, "agent");
  return agent === 0
    ? plural(team, "team")
    : `${plural(agent, "agent")} and ${plural(team, "team")}`;
}
