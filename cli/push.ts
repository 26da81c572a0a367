import { describeFailure, fail, ok, type Result } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { db } from "@/lib/server/database/client";
import { findDesign } from "@/lib/server/design/find-design";
import { applyInstall } from "@/lib/server/install/apply-install";
import { planInstall } from "@/lib/server/install/plan-install";
import { getStatus } from "@/lib/server/link/get-status";
import { STUDIO_STATES, writesFor } from "@/lib/ship/drift-write";
import type { Plan, ShipRequest } from "@/lib/ship/plan";
import type { Target } from "@/lib/ship/target";
import { plural } from "@/lib/text/plural";
import { givenOrLinked, type TargetOptions } from "./chosen-targets";
import { inStudio } from "./in-studio";
import { type Line, toned } from "./output/line";
import { EXIT, type Report } from "./output/report";
import { table } from "./output/table";
import { pathAt } from "./output/target-path";

interface Options extends TargetOptions {
  dryRun?: boolean;
  allowWider?: boolean;
}

interface Pushed {
  files: { target: string; path: string; change: string }[];
  /** `name` is null where the whole target failed. */
  refused: { target: string; name: string | null; message: string }[];
}

export function push(names: string[], options: Options): Promise<Report> {
  return inStudio(options, async () => {
    const targets = await givenOrLinked(options.target);
    if (!targets.ok) return targets;
    const slugs = [];
    for (const name of names) {
      const design = await findDesign(db(), name);
      if (!design.ok) return design;
      slugs.push(design.value.slug);
    }
    const all: Pushed = { files: [], refused: [] };
    for (const target of targets.value) {
      const pushed = await pushTo(target, slugs, options);
      if (pushed.ok) {
        all.files.push(...pushed.value.files);
        all.refused.push(...pushed.value.refused);
      } else if (targets.value.length === 1) return pushed;
      else
        all.refused.push({
          target: target.name,
          name: null,
          message: describeFailure(pushed.error),
        });
    }
    const dryRun = options.dryRun ?? false;
    return ok({
      status: all.refused.length > 0 ? EXIT.refused : EXIT.fine,
      json: { dryRun, ...all },
      lines: () => linesOf(all, dryRun),
    });
  });
}

/** A design that is named also gets back a file that was deleted. */
async function pushTo(target: Target, slugs: string[], options: Options): Promise<Result<Pushed>> {
  const { name } = target;
  if (!target.isLinked) {
    return fail("invalid", `${name} is not linked.`, "Link it, or use `muster install`.");
  }
  const read = await getStatus(LOCAL_OWNER, { target: name });
  if (!read.ok) return read;
  const [status] = read.value.targets;
  if (status?.error) return { ok: false, error: status.error };
  const isNamed = slugs.length > 0;
  const files = (status?.files ?? []).filter(
    ({ design }) => !isNamed || slugs.includes(design?.slug ?? ""),
  );
  const wanted = isNamed ? [...STUDIO_STATES, "missing" as const] : STUDIO_STATES;
  const { request, held } = writesFor({ target, files, error: null }, wanted);
  const strangers = slugs.filter((slug) => files.every(({ design }) => design?.slug !== slug));
  const refused = [
    ...held.map(({ slug, reason }) => ({ target: name, name: slug, message: reason })),
    ...(options.target ? strangers : []).map((slug) => ({
      target: name,
      name: slug,
      message: STRANGER,
    })),
  ];
  if (!request) return ok({ files: [], refused });
  const plan = await carryOut(name, request, options);
  if (!plan.ok) return plan;
  const changes = [
    ...plan.value.designs.flatMap(({ hosts }) => hosts.flatMap((host) => host.files)),
    ...plan.value.shared,
  ];
  return ok({
    files: changes
      .filter(({ change }) => change !== "unchanged")
      .map(({ path, change }) => ({ target: name, path: pathAt(target, path), change })),
    refused,
  });
}

const STRANGER = "It has no file here. Add it with `muster install`.";

async function carryOut(
  target: string,
  request: ShipRequest,
  options: Options,
): Promise<Result<Plan>> {
  const plan = await planInstall(LOCAL_OWNER, { target, request });
  if (!plan.ok) return plan;
  const { designs, consents, fingerprint } = plan.value;
  const refusal = designs.find(({ refused }) => refused !== null);
  if (refusal) {
    const remedy = "Nothing was written. Name the other designs to push them alone.";
    return fail("conflict", `${refusal.slug}: ${refusal.refused}`, remedy);
  }
  const open = consents.find(({ kind }) => !(kind === "wider_access" && options.allowWider));
  if (open) {
    const way = open.kind === "wider_access" ? "with `--allow-wider`" : "in the studio";
    return fail("conflict", open.message, `Nothing was written. Agree to it ${way}.`);
  }
  if (options.dryRun) return plan;
  return applyInstall(LOCAL_OWNER, {
    target,
    request,
    consentKinds: ["wider_access"],
    fingerprint,
  });
}

function linesOf({ files, refused }: Pushed, isDryRun: boolean): Line[] {
  const count = plural(files.length, "file");
  return [
    ...table(files.map(({ change, path }) => [toned("green", change), path])),
    ...table(refused.map((one) => [toned("red", "refused"), one.name ?? one.target, one.message])),
    [toned("bold", isDryRun ? `${count} would change.` : `${count} changed.`)],
  ];
}
