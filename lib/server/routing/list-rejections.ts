import { z } from "zod";
import { isRoutingGate } from "@/lib/release/routing-gates";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { parseEvaluation, parseRouting } from "../evaluation/stored-evaluation";
import { defineUseCase } from "../use-case";

const MOST_READ = 50;

/** The evaluations in which a routing gate failed, newest first. A repeat is listed once. */
export const listRejections = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string() }),
  async run(_actor, { slug }) {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const rows = await db().evaluation.findMany({
      where: { version: { designId: design.value.id } },
      orderBy: { id: "desc" },
      take: MOST_READ,
      include: { version: { select: { number: true } }, actor: { select: { name: true } } },
    });
    const rejections = rows.flatMap((row, index) => {
      const later = rows[index - 1];
      if (later?.versionId === row.versionId && later.gates === row.gates) return [];
      const evaluation = parseEvaluation(row);
      const failures = evaluation.gates.filter(
        (gate) => isRoutingGate(gate) && gate.status === "fail",
      );
      const [failed] = failures;
      if (!failed) return [];
      return {
        ...evaluation,
        version: row.version.number,
        by: row.actor.name,
        failed,
        /** From every gate that failed: a missing case must not hide a theft. */
        errors: failures
          .flatMap(({ findings }) => findings)
          .filter(({ severity }) => severity === "error"),
        report: parseRouting(row),
        /** Nothing has been evaluated since. */
        stands: index === 0,
      };
    });
    return ok(rejections);
  },
});
