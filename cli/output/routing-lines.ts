import type { FileError } from "@/lib/formats/source-file";
import type { Candidate, Routing, Why } from "@/lib/routing/router";
import { clip } from "@/lib/text/clip";
import type { MethodUsed } from "../routing/with-router";
import { errorLines } from "./file-lines";
import { type Line, toned } from "./line";
import { EXIT, failureReport, type Report } from "./report";
import { table } from "./table";

export interface Remarks {
  errors: readonly FileError[];
  warnings: readonly FileError[];
}

export function methodLines({ method, model, note }: MethodUsed): Line[] {
  const line = `Method: ${method}${model ? ` (${model})` : ""}, an estimate of a host's choice.`;
  return [line, ...(note ? [note] : [])].map((text) => [toned("dim", text)]);
}

export function remarkLines({ errors, warnings }: Remarks): Line[] {
  const rows = warnings.map(({ path, line, message }) => [
    `${path}:${line}:1`,
    toned("yellow", "warning"),
    message,
  ]);
  return [...errorLines(errors), ...table(rows)];
}

/** For an input of which nothing could be used. */
export function nothingReport(message: string, remedy: string, remarks: Remarks): Report {
  const failure = failureReport({ code: "unreadable", message, remedy }, EXIT.unusable);
  return {
    ...failure,
    json: { ...failure.json, ...remarks },
    lines: () => [...remarkLines(remarks), ...failure.lines()],
  };
}

export function rankingLines({ ranking, chosen }: Routing): Line[] {
  const row = ({ name, score, why }: Candidate) => [
    name === chosen ? toned("green", "→") : " ",
    toned("cyan", clip(name, 40)),
    score.toFixed(2),
    toned("dim", describeWhy(why)),
  ];
  return table(ranking.map(row));
}

export function describeWhy({ words, nearest, excludedBy }: Why): string {
  const parts = [
    words.length > 0 && `matches ${words.slice(0, 5).join(", ")}`,
    nearest && `near "${clip(nearest, 60)}"`,
    excludedBy && `held back by "${clip(excludedBy, 60)}"`,
  ];
  return parts.filter(Boolean).join("; ");
}
