import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { Library } from "@/components/library/library";
import { libraryFilterSchema } from "@/lib/design/library-filter";
import { listDesigns } from "@/lib/server/design/list-designs";

const PAGE_SIZE = 50;

export const metadata: Metadata = { title: "Agents" };

export default async function LibraryPage(props: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const filter = libraryFilterSchema.parse(await props.searchParams);
  return (
    <Library filter={filter} {...(await load(listDesigns, { ...filter, pageSize: PAGE_SIZE }))} />
  );
}
