import { redirect } from "next/navigation";
import { cache } from "react";
import { type DesignHeading, getDesign } from "@/lib/server/design/get-design";
import { load } from "../door";

export const loadDesign = cache((slug: string) => load(getDesign, { slug }));

/** For a page under a design: a former slug redirects to the same page under the present one. */
export async function loadDesignAt(slug: string, page = ""): Promise<DesignHeading> {
  const design = await loadDesign(slug);
  if (design.slug !== slug) redirect(`/agents/${design.slug}${page}`);
  return design;
}

export interface DesignRoute<More = unknown> {
  params: Promise<{ slug: string } & More>;
}
