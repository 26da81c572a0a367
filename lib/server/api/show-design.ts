import type { z } from "zod";
import { designSchema, type listedDesignSchema } from "@/lib/api/design-shapes";
import { namesStrongly } from "@/lib/api/entity-tags";
import { ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import { type Basis, staleDesign } from "../design/check-basis";
import { locateDesign } from "../design/locate-design";
import { type PagedDesign, pageDesigns } from "../design/page-designs";
import type { Visit } from "./handler";
import { jsonBytes, tagOf } from "./respond";

export function listedDesign(row: PagedDesign): z.input<typeof listedDesignSchema> {
  const { grounds, errors, warnings, updatedAt } = row;
  return {
    ...row,
    evidence: grounds?.evidence ?? null,
    findings: { errors, warnings },
    updatedAt: updatedAt.toISOString(),
  };
}

export async function showDesign(
  actor: Actor,
  slug: string,
): Promise<Result<z.output<typeof designSchema>>> {
  const design = await locateDesign(actor, { slug });
  if (!design.ok) return design;
  const page = await pageDesigns(actor, { id: design.value.id, limit: 1 });
  if (!page.ok) return page;
  const [listed] = page.value.designs.map(listedDesign);
  return ok(designSchema.parse({ ...listed, archived: design.value.archivedAt !== null }));
}

/** What `If-Match` stands for, which the use case checks again inside its transaction. */
export async function basisOf(
  { actor, request }: Visit,
  slug: string,
): Promise<Result<Basis | undefined>> {
  const tags = request.headers.get("if-match");
  if (tags === null || tags === "*") return ok(undefined);
  const design = await showDesign(actor, slug);
  if (!design.ok) return design;
  const { revision, live } = design.value;
  const isFresh = namesStrongly(tags, tagOf(jsonBytes(design.value)));
  return isFresh ? ok({ revision, live }) : staleDesign(slug);
}
