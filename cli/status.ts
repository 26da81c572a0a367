import { describeFailure, ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { getStatus } from "@/lib/server/link/get-status";
import {
  describeState,
  type FileStatus,
  hasDrift,
  isInStep,
  isPullable,
  remarkOn,
  type TargetStatus,
  tallyOf,
} from "@/lib/ship/drift";
import { writesFor } from "@/lib/ship/drift-write";
import type { Target } from "@/lib/ship/target";
import { knownTarget, type TargetOptions } from "./chosen-targets";
import { inStudio } from "./in-studio";
import { type Line, paragraphs, toned } from "./output/line";
import { EXIT, type Report } from "./output/report";
import { table } from "./output/table";
import { pathAt } from "./output/target-path";

export function status(options: TargetOptions & { all?: boolean }): Promise<Report> {
  return inStudio(options, async () => {
    const chosen = options.target === undefined ? null : await knownTarget(options.target);
    if (chosen?.ok === false) return chosen;
    const read = await getStatus(LOCAL_OWNER, { target: chosen?.value.name });
    if (!read.ok) return read;
    const { targets } = read.value;
    const drift = targets.some(hasDrift);
    const listed = ({ files }: TargetStatus): FileStatus[] =>
      files.filter((file) => options.all || !isInStep(file));
    return ok({
      status: drift ? EXIT.refused : EXIT.fine,
      json: { drift, targets: targets.map((one) => outward(one, listed(one))) },
      lines: () =>
        targets.length === 0
          ? [["This studio has no targets, so nothing can drift."]]
          : paragraphs(...targets.map((one) => linesOf(one, listed(one)))),
    });
  });
}

function outward({ target, files, error }: TargetStatus, listed: readonly FileStatus[]): object {
  const { name, kind, address, isLinked: linked } = target;
  return {
    name,
    kind,
    address,
    linked,
    error,
    inStep: files.filter(isInStep).length,
    files: listed.map((file) => outwardFile(target, file)),
  };
}

function outwardFile(target: Target, file: FileStatus): object {
  const { state, format, design, renamedTo, message } = file;
  return {
    path: pathAt(target, file.path),
    state,
    name: design?.slug ?? null,
    format,
    version: design?.version ?? null,
    live: design?.live ?? null,
    conflict: design?.hasConflict ?? false,
    renamedTo: renamedTo && pathAt(target, renamedTo),
    message,
  };
}

function linesOf(one: TargetStatus, listed: readonly FileStatus[]): Line[] {
  const { target, files, error } = one;
  const heading = [toned("cyan", target.name), "  ", toned("dim", target.address)];
  if (error) return [heading, [toned("red", "error"), "  ", describeFailure(error)]];
  if (files.length === 0) return [heading, ["No file is tracked here."]];
  const rows = listed.map((file) => [
    toned(isInStep(file) ? "green" : "yellow", describeState(file.state, target)),
    pathAt(target, file.path),
    remarkOn(file, target) ?? "",
  ]);
  return [heading, ...table(rows), [toned("bold", tallyOf(one))], ...nextSteps(one)];
}

function nextSteps(one: TargetStatus): Line[] {
  const { target, files } = one;
  const flag = `--target ${target.name}`;
  const { request, held } = writesFor(one);
  const write = target.isLinked ? `push ${flag}` : `install NAME ${flag}`;
  const steps = [
    files.some((file) => isPullable(file, target)) && `\`muster pull ${flag}\` brings changes in.`,
    (request || held.length > 0) && `\`muster ${write}\` writes the studio's.`,
    files.some(({ state }) => state === "missing") &&
      `\`muster ${target.isLinked ? "push" : "install"} NAME ${flag}\` writes what is missing.`,
    target.kind === "gateway" &&
      files.some(({ state }) => state === "changed_on_disk" || state === "changed_in_both") &&
      `\`muster install NAME ${flag} --force\` replaces what was changed on the gateway.`,
  ].filter(Boolean);
  return steps.length > 0 ? [[toned("dim", steps.join(" "))]] : [];
}
