import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { cache } from "react";
import { type DesignKind, designPath } from "@/lib/design/design-kind";
import { type DesignHeading, getDesign } from "@/lib/server/design/get-design";
import { load } from "../door";

export interface DesignRoute<More = unknown> {
  params: Promise<{ slug: string } & More>;
}

const loadDesign = cache((slug: string) => load(getDesign, { slug }));

/** A design that is asked for in the other library redirects to its own. */
export async function loadDesignOf(kind: DesignKind, slug: string): Promise<DesignHeading> {
  const design = await loadDesign(slug);
  if (design.kind !== kind) redirect(designPath(design));
  return design;
}

/** For a page under a design: a former slug redirects to the same page under the present one. */
export async function loadDesignAt(slug: string, page = ""): Promise<DesignHeading> {
  const design = await loadDesign(slug);
  if (design.slug !== slug) redirect(designPath(design, page));
  return design;
}

export async function designMetadata({ params }: DesignRoute): Promise<Metadata> {
  const { name, slug, description } = await loadDesign((await params).slug);
  return { title: name || slug, description };
}
