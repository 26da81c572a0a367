import type { TeamPath } from "@/lib/team/team-path";
import { positionAt, type Span } from "@/lib/text/span";
import type { SourceFile } from "../../source-file";
import { linesOf, withoutBlankLines } from "../../syntax/lines";
import { placeIn } from "../bundle-files";
import type { Place } from "../team-format";
import { inSnakeCase, pathInConfig, renamed } from "./config-paths";
import type { OpenConfig } from "./open-config";
import { pathOf } from "./own-keys";

export function locateInConfig(
  { team, config, seats, scenarios }: OpenConfig,
  path: TeamPath,
  within?: Span,
): Place {
  const [part, index, field] = path;
  if (part === "scenarios" && scenarios)
    return scenarios.file.locate(renamed(path, inSnakeCase), within);

  const seat = part === "members" ? seats[Number(index)] : undefined;
  if (field === "prompt" && seat?.source.kind === "file") {
    return placeInPrompt(seat.source.file, seat.member.prompt, within);
  }
  const [hosts, , name, ...rest] = seat ? path.slice(2) : path;
  if (hosts === "hosts" && name !== undefined) {
    const owner = seat ? ["agents", Number(index)] : [];
    return config.locate([...owner, ...pathOf(String(name)), ...rest], within);
  }
  return config.locate(pathInConfig(team, path), within);
}

/** By line and column, since the file may have other line ends than the prompt. */
function placeInPrompt(file: SourceFile, prompt: string, within: Span | undefined): Place {
  const lines = [...linesOf(file.text, withoutBlankLines(file.text).start)];
  const inFile = (offset: number): number => {
    const { line, column } = positionAt(prompt, offset);
    return Math.min((lines[line - 1]?.start ?? 0) + column - 1, file.text.length);
  };
  const { start, end } = within ?? { start: 0, end: prompt.search(/\n|$/) };
  return placeIn(file, { start: inFile(start), end: inFile(end) });
}
