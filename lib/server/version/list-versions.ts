import { z } from "zod";
import type { Judgement } from "@/lib/release/judgement";
import type { Verdict } from "@/lib/release/stage";
import { ok } from "@/lib/result";
import type { Approval } from "@/lib/review/tally";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { judgementOf } from "../evaluation/stored-evaluation";
import { readApproval } from "../review/read-approval";
import { defineUseCase } from "../use-case";

export interface VersionRow {
  number: number;
  note: string;
  author: string;
  createdAt: Date;
  live: boolean;
  /** It has been live, so it can be rolled back to. */
  released: boolean;
  /** Of its latest evaluation. */
  verdict: Verdict | null;
  judgement: Judgement | null;
  /** For one that passed and has never been live. */
  approval: Approval | null;
}

/** A design's history, newest first. */
export const listVersions = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string() }),
  async run(_actor, { slug }) {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const versions = await db().version.findMany({
      where: { designId: design.value.id },
      orderBy: { number: "desc" },
      omit: { content: true },
      include: {
        author: true,
        releases: { take: 1 },
        evaluations: {
          select: { verdict: true, evidence: true, judged: true },
          orderBy: { id: "desc" },
          take: 1,
        },
      },
    });
    const rows: VersionRow[] = [];
    for (const { id, designId, number, note, author, createdAt, ...history } of versions) {
      const released = history.releases.length > 0;
      const [judgement = null] = history.evaluations.map(judgementOf);
      const verdict = judgement?.verdict ?? null;
      rows.push({
        number,
        note,
        author: author.name,
        createdAt,
        live: id === design.value.liveVersionId,
        released,
        verdict,
        judgement,
        approval:
          verdict === "pass" && !released ? await readApproval(db(), designId, number) : null,
      });
    }
    return ok(rows);
  },
});
