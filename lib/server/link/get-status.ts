import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import type { FileStatus, TargetStatus } from "@/lib/ship/drift";
import type { Target } from "@/lib/ship/target";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { readUnfinished } from "../gateway/read-unfinished";
import { findTarget, toTarget } from "../target/find-target";
import { defineUseCase } from "../use-case";
import { type Survey, type Surveyed, surveyTarget } from "./survey-target";

const PLAIN = { format: null, design: null, renamedTo: null, message: null };

/** Each file's state, at one target or at all, of one design or of all. It changes nothing. */
export const getStatus = defineUseCase({
  permission: "read",
  input: z.object({ target: z.string().optional(), slug: z.string().optional() }),
  async run(_actor, { target, slug }): Promise<Result<{ targets: TargetStatus[] }>> {
    const named = target === undefined ? null : await findTarget(db(), target);
    if (named?.ok === false) return named;
    const design = slug === undefined ? null : await findDesign(db(), slug);
    if (design?.ok === false) return design;
    const designId = design?.value.id;
    const targets = named ? [named.value] : await targetsHolding(designId);
    return ok({ targets: await Promise.all(targets.map((one) => statusOf(one, designId))) });
  },
});

async function targetsHolding(designId: string | undefined): Promise<Target[]> {
  const installations = designId ? { some: { designId, isCurrent: true } } : undefined;
  const rows = await db().target.findMany({
    where: { archivedAt: null, installations },
    orderBy: { name: "asc" },
  });
  return rows.map(toTarget);
}

async function statusOf(target: Target, designId: string | undefined): Promise<TargetStatus> {
  const survey = await surveyTarget(db(), target, designId);
  if (!survey.ok) return { target, files: [], error: survey.error };
  const files = [...filesIn(survey.value), ...(await unfinishedAt(target, designId))];
  return { target, files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), error: null };
}

/** No file of theirs is on record yet, so each is shown once, by its slug. */
async function unfinishedAt(target: Target, designId: string | undefined): Promise<FileStatus[]> {
  const message =
    "Its install has not finished, so its agents may be incomplete. Install it again, or take them away with `muster uninstall`.";
  return [...(await readUnfinished(target))]
    .filter(([id]) => designId === undefined || id === designId)
    .map(([, design]) => ({ ...PLAIN, path: design.slug, state: "missing", design, message }));
}

function filesIn({ rows, untracked, broken }: Survey): FileStatus[] {
  return [
    ...rows.flatMap(filesOf),
    ...untracked.map(({ files: [{ path }], content: { format } }): FileStatus => {
      return { ...PLAIN, path, state: "new", format };
    }),
    ...broken.map(({ path, line, message }): FileStatus => {
      return { ...PLAIN, path, state: "unreadable", message: `Line ${line}: ${message}` };
    }),
  ];
}

/** A team that has moved is shown once, by its definition. */
function filesOf({ compared, renamed, shown, installation }: Surveyed): FileStatus[] {
  const shared = { ...PLAIN, format: installation.format, design: shown };
  const files = compared.map(({ path, state, message }) => ({ ...shared, path, state, message }));
  if (!renamed) return files;
  const renamedTo = renamed.files[0].path;
  return files.slice(0, 1).map((file) => ({ ...file, state: "renamed", renamedTo }));
}
