import { z } from "zod";
import { OPERATIONS } from "@/lib/api/operations";
import { fail, ok } from "@/lib/result";
import { getVersion } from "../../version/get-version";
import { listVersions } from "../../version/list-versions";
import { resolveEdition } from "../../version/resolve-edition";
import { defineHandler } from "../handler";
import { nextPage, readCursor } from "../pages";
import { showEvaluation } from "../show-evaluation";

export const listVersionsRoute = defineHandler(OPERATIONS.listVersions, async (call) => {
  const { limit, cursor } = call.query;
  const last = readCursor(z.int(), cursor);
  if (!last.ok) return last;
  const all = await listVersions(call.actor, call.params);
  if (!all.ok) return all;
  const left = all.value.filter(({ number }) => last.value === undefined || number < last.value);
  const versions = left.slice(0, limit).map(({ createdAt, judgement, approval, ...row }) => ({
    ...row,
    createdAt: createdAt.toISOString(),
    evidence: judgement?.evidence ?? null,
    approval: approval?.tally ?? null,
  }));
  const lastNumber = left.length > limit ? versions.at(-1)?.number : undefined;
  const { next, headers } = nextPage(call.request, lastNumber);
  return ok({ body: { versions, next }, headers });
});

export const getEvaluationRoute = defineHandler(OPERATIONS.getEvaluation, async (call) => {
  const { slug, version: edition } = call.params;
  const resolved = await resolveEdition(call.actor, { slug, edition });
  if (!resolved.ok) return resolved;
  const version = Number(resolved.value.edition);
  const read = await getVersion(call.actor, { slug, version });
  if (!read.ok) return read;
  const [latest] = read.value.evaluations;
  if (latest) return ok({ body: showEvaluation(latest) });
  return fail("not_found", `Version ${version} of ${slug} has not been evaluated.`, "Evaluate it.");
});
