import type { Failure } from "@/lib/result";
import { type Line, renderLines, toned, unicodeEscape } from "./line";
import { clearProgress } from "./progress";

export const EXIT = {
  fine: 0,
  /** Findings of severity error, failed cases or refused files. */
  refused: 1,
  /** Wrong usage, or nothing readable. */
  unusable: 2,
} as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** What a command has to say, for programs and for people. Only `print` writes it. */
export interface Report {
  status: ExitStatus;
  json: object;
  lines(): Line[];
  /** The command could not do its work, so its lines belong on standard error. */
  failed?: boolean;
}

/** Takes the report of a command that has run. */
export type Finish = (report: Report) => void;

export function statusOf({ usable, problems }: { usable: number; problems: number }): ExitStatus {
  if (usable === 0) return EXIT.unusable;
  return problems > 0 ? EXIT.refused : EXIT.fine;
}

export function failureReport(error: Failure, status: ExitStatus = EXIT.unusable): Report {
  return {
    status,
    failed: true,
    json: { error },
    lines: () => [[toned("red", "error:"), " ", error.message], [toned("dim", error.remedy)]],
  };
}

export function print(report: Report, { json }: { json: boolean }): void {
  clearProgress();
  if (json) process.stdout.write(`${toJson(report.json)}\n`);
  if (report.failed) printLines(process.stderr, report.lines());
  else if (!json) printLines(process.stdout, report.lines());
  // Calling process.exit here would cut off whatever a pipe has not taken yet.
  process.exitCode = report.status;
}

function printLines(stream: NodeJS.WriteStream, lines: readonly Line[]): void {
  const coloured = stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  stream.write(renderLines(lines, { coloured }));
}

/** JSON leaves some characters bare that a terminal would obey. Escaped, they parse the same. */
function toJson(value: object): string {
  return JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    unicodeEscape,
  );
}
