import { describeFailure, fail, ok, type Result } from "@/lib/result";
import type { ShipRequest } from "@/lib/ship/plan";
import type { Target } from "@/lib/ship/target";
import type { Db } from "../database/client";
import { inBatches } from "../database/in-batches";
import { DESIGN_FIELDS, type Design, findDesign } from "../design/find-design";
import { readUnfinished } from "../gateway/read-unfinished";
import type { Shipment, StoredInstallation } from "./destination";
import { chooseVersion, type Edition, readDraftEdition, readVersions } from "./read-editions";
import { readInstallations } from "./read-installations";
import { readPreviousVersions } from "./read-previous-versions";

/** A shipment, or why the studio has nothing to ship. */
export interface Order extends Shipment {
  wanted: Edition | null;
  refused: string | null;
}

interface Asked {
  design: Design;
  edition?: number | "draft" | undefined;
}

/** What a request means for each design, and what else the target has. */
export async function readOrders(
  db: Db,
  target: Target,
  request: ShipRequest,
): Promise<Result<{ orders: Order[]; others: StoredInstallation[] }>> {
  const asked = await findAsked(db, request);
  if (!asked.ok) return asked;
  const byDesign = new Map<string, StoredInstallation[]>();
  for (const one of await readInstallations(db, { targetId: target.id })) {
    byDesign.set(one.designId, [...(byDesign.get(one.designId) ?? []), one]);
  }
  const previous =
    request.action === "roll_back" ? await readPreviousVersions(db, target.id) : undefined;
  const unfinished = request.action === "uninstall" ? await readUnfinished(target) : undefined;

  /** A version is given by its id, so that all can be read at once. */
  async function choose({ design, edition }: Asked): Promise<Result<string | Edition | null>> {
    const { id, slug, archivedAt } = design;
    if (request.action !== "install" && !byDesign.has(id) && !unfinished?.has(id)) {
      const message = `${slug} is not installed at ${target.name}.`;
      return fail("not_found", message, "Check the name and the target.");
    }
    if (request.action === "uninstall") return ok(null);
    if (archivedAt) return fail("archived", `${slug} is archived.`, "Unarchive it first.");
    if (edition === "draft") return readDraftEdition(db, design, target);
    if (!previous) return chooseVersion(db, design, edition);
    const before = previous.get(id);
    if (before) return ok(before);
    const message = `${target.name} has had no other version of ${slug}.`;
    return fail("not_found", message, "Install the version that you want, or uninstall it.");
  }

  const chosen = [];
  for (const one of asked.value) chosen.push({ design: one.design, choice: await choose(one) });
  const versions = await readVersions(
    db,
    chosen.flatMap(({ choice }) =>
      choice.ok && typeof choice.value === "string" ? choice.value : [],
    ),
  );
  const orders = chosen.map(({ design, choice }): Order => {
    const installed = byDesign.get(design.id) ?? [];
    byDesign.delete(design.id);
    if (!choice.ok) {
      return { design, installed, wanted: null, refused: describeFailure(choice.error) };
    }
    const wanted = typeof choice.value === "string" ? versions.get(choice.value) : choice.value;
    if (wanted === undefined) throw new Error(`A version of ${design.slug} has vanished.`);
    return { design, installed, wanted, refused: null };
  });
  return ok({ orders, others: [...byDesign.values()].flat() });
}

/** Each design once, however often and by whichever of its slugs it is named. */
async function findAsked(db: Db, request: ShipRequest): Promise<Result<Asked[]>> {
  const named: { slug: string; edition?: Asked["edition"] }[] =
    request.action === "install" ? request.designs : request.slugs.map((slug) => ({ slug }));
  const designs = await inBatches(named, (batch) =>
    db.design.findMany({
      where: { slug: { in: batch.map(({ slug }) => slug) } },
      select: DESIGN_FIELDS,
    }),
  );
  const bySlug = new Map(designs.map((design) => [design.slug, ok(design)]));
  const asked = new Map<string, Asked>();
  for (const { slug, edition } of named) {
    const design = bySlug.get(slug) ?? (await findDesign(db, slug));
    if (!design.ok) return design;
    asked.set(design.value.id, { design: design.value, edition });
  }
  return ok([...asked.values()]);
}
