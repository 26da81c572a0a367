import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Catalog } from "@/components/catalog/catalog";
import { load } from "@/components/door";
import { getCatalog } from "@/lib/server/catalog/get-catalog";
import { listDataSources } from "@/lib/server/catalog/list-data-sources";

export const metadata: Metadata = { title: "Catalog" };

export default async function CatalogPage(): Promise<ReactNode> {
  return <Catalog {...(await load(getCatalog, {}))} sources={await load(listDataSources, {})} />;
}
