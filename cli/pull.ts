import { describeFailure, ok, type Result } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { pullChanges } from "@/lib/server/link/pull-changes";
import { type Pulled, remarkOnPull } from "@/lib/ship/drift";
import type { Target } from "@/lib/ship/target";
import { givenOrLinked, type TargetOptions } from "./chosen-targets";
import { finishImport } from "./finish-import";
import { inStudio } from "./in-studio";
import { toned } from "./output/line";
import { EXIT, type Report } from "./output/report";
import { table } from "./output/table";

interface Row {
  target: string;
  name: string;
  result: Pulled["result"] | "imported";
  notes: string[];
}

export function pull(names: string[], options: TargetOptions): Promise<Report> {
  return inStudio(options, async () => {
    const targets = await givenOrLinked(options.target);
    if (!targets.ok) return targets;
    const pulled: Row[] = [];
    const errors: { target: string; message: string }[] = [];
    for (const target of targets.value) {
      const rows = await pullFrom(target, names);
      if (rows.ok) pulled.push(...rows.value);
      else if (targets.value.length === 1) return rows;
      else errors.push({ target: target.name, message: describeFailure(rows.error) });
    }
    const rows = [
      ...pulled.map((row) => [
        toned(needsPerson(row) ? "yellow" : "green", row.result),
        row.name,
        row.notes.join(" "),
      ]),
      ...errors.map(({ target, message }) => [toned("red", "error"), target, message]),
    ];
    // Only a target that was named can be unlinked, and then it is the only one.
    const remarks = targets.value.flatMap((target) => remarkOnPull(pulled, target) ?? []);
    return ok({
      status: errors.length > 0 || pulled.some(needsPerson) ? EXIT.refused : EXIT.fine,
      json: { pulled, errors },
      lines: () =>
        rows.length > 0
          ? [...table(rows), ...remarks.map((remark) => [remark])]
          : [["There is nothing to pull."]],
    });
  });
}

function needsPerson({ result }: Row): boolean {
  return result === "conflict" || result === "refused";
}

async function pullFrom({ name: target }: Target, names: string[]): Promise<Result<Row[]>> {
  const slugs = names.length > 0 ? names : undefined;
  const done = await pullChanges(LOCAL_OWNER, { target, slugs });
  if (!done.ok) return done;
  const { pulled, jobId } = done.value;
  const imported = jobId === null ? ok([]) : await finishImport(jobId);
  if (!imported.ok) return imported;
  return ok([
    ...pulled.map(({ slug, result, notes }): Row => ({ target, name: slug, result, notes })),
    ...imported.value.map(
      ({ slug, notes }): Row => ({ target, name: slug, result: "imported", notes }),
    ),
  ]);
}
