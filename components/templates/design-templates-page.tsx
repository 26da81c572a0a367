import type { ReactNode } from "react";
import { listTemplates } from "@/lib/server/template/list-templates";
import { type DesignRoute, loadDesignAt } from "../design/load-design";
import { load } from "../door";
import { DesignTemplates } from "./design-templates";

export async function DesignTemplatesPage({ params }: DesignRoute): Promise<ReactNode> {
  await loadDesignAt((await params).slug, "/templates");
  return <DesignTemplates {...(await load(listTemplates, {}))} />;
}
