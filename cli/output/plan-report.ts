import path from "node:path";
import type { FileError } from "@/lib/formats/source-file";
import { describeFailure, type Failure } from "@/lib/result";
import type { Consent, FileChange, Plan } from "@/lib/ship/plan";
import type { Target } from "@/lib/ship/target";
import { plural } from "@/lib/text/plural";
import { summaryLine } from "./file-lines";
import { paragraphs, toned } from "./line";
import { diffOf, filesOf, planLines } from "./plan-lines";
import { EXIT, failureReport, type Report } from "./report";
import { shownPath } from "./shown-path";

export const CONSENT_FLAGS: Record<Consent["kind"], "--force" | "--allow-wider"> = {
  wider_access: "--allow-wider",
  manager_tools: "--allow-wider",
  replace_file: "--force",
  take_over_agent: "--force",
};

interface Circumstances {
  given: readonly Consent["kind"][];
  outcome: "applied" | "dry run" | "stopped";
}

export function planReport(plan: Plan, { given, outcome }: Circumstances): Report {
  const { target, designs, shared, notes } = plan;
  const [applied, dryRun] = [outcome === "applied", outcome === "dry run"];
  const files = [...filesOf(designs), ...shared].filter(
    ({ change, before, after }) => change !== "unchanged" || (before ?? after) !== null,
  );
  const those = (...changes: FileChange["change"][]): string[] =>
    files
      .filter(({ change }) => changes.includes(change))
      .map((file) =>
        target.kind === "gateway" ? file.path : shownPath(path.join(target.address, file.path)),
      );
  const [written, removed] = [those("create", "update"), those("delete")];
  const [unchanged, left] = [those("unchanged"), those("left")];
  const errors = errorsOf(plan, given);
  const losses = designs.flatMap(({ slug, hosts }) =>
    hosts.flatMap(({ format, losses }) => losses.map((loss) => ({ path: slug, format, ...loss }))),
  );
  const counts = [
    `${plural(written.length, "file")} ${applied ? "written" : "to write"}`,
    removed.length > 0 && `${removed.length} ${applied ? "removed" : "to remove"}`,
    unchanged.length > 0 && `${unchanged.length} unchanged`,
    left.length > 0 && `${left.length} left`,
    losses.length > 0 && plural(losses.length, "loss", "losses"),
  ];
  const ending = dryRun ? "This is a dry run, so nothing was changed." : "Nothing was changed.";
  return {
    status: errors.length > 0 ? EXIT.refused : EXIT.fine,
    json: {
      target: { name: target.name, kind: target.kind, address: target.address },
      dryRun,
      applied,
      written: applied ? written : [],
      removed: applied ? removed : [],
      unchanged,
      left,
      losses,
      errors,
      notes,
      plan: planJson(plan, dryRun),
    },
    lines: () =>
      paragraphs(
        planLines(plan, { hasDiffs: dryRun }),
        errors.map((error) => [toned("red", "error"), `  ${error.path}  ${error.message}`]),
        [[...summaryLine(counts), applied ? "" : ` ${ending}`]],
      ),
  };
}

/** For a request that has no plan, or that failed and was undone. */
export function failedPlanReport({ name }: Target, error: Failure): Report {
  const errors = [{ path: name, line: 1, message: describeFailure(error) }];
  const json = { applied: false, written: [], losses: [], errors, error };
  return { ...failureReport(error, EXIT.refused), json };
}

function errorsOf({ target, designs, consents }: Plan, given: Circumstances["given"]): FileError[] {
  const refusals = designs.flatMap(({ slug, refused }) =>
    refused === null ? [] : { path: slug, line: 1, message: refused },
  );
  const open = consents
    .filter(({ kind }) => !given.includes(kind))
    .map(({ kind, message }) => ({
      path: target.name,
      line: 1,
      message: `${message} Pass ${CONSENT_FLAGS[kind]} to accept that.`,
    }));
  return [...refusals, ...open];
}

function planJson({ designs, shared, skills, consents }: Plan, hasDiffs: boolean): object {
  const fileJson = (file: FileChange): object => ({
    path: file.path,
    change: file.change,
    ...(hasDiffs && { diff: diffOf(file).join("\n") }),
  });
  return {
    designs: designs.map(({ slug, kind, change, from, to, isTesting, refused, hosts }) => ({
      name: slug,
      kind,
      change,
      from,
      to,
      testing: isTesting,
      refused,
      hosts: hosts.map(({ format, files }) => ({ format, files: files.map(fileJson) })),
    })),
    shared: shared.map(fileJson),
    skills: skills.map(({ name, source, state, message }) => ({ name, source, state, message })),
    consents: consents.map(({ kind, message }) => ({ kind, message })),
  };
}
