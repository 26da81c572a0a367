import type { ReactNode } from "react";
import type { DesignKind } from "@/lib/design/design-kind";
import { libraryFilterSchema } from "@/lib/design/library-filter";
import { countSharedNames } from "@/lib/server/bulk/count-shared-names";
import { listDesigns } from "@/lib/server/design/list-designs";
import { listTags } from "@/lib/server/design/list-tags";
import { load } from "../door";
import { Library } from "./library";

const PAGE_SIZE = 50;

export interface LibraryRoute {
  searchParams: Promise<unknown>;
}

export async function LibraryPage(props: LibraryRoute & { kind: DesignKind }): Promise<ReactNode> {
  const filter = { ...libraryFilterSchema.parse(await props.searchParams), kind: props.kind };
  const listed = await load(listDesigns, { ...filter, pageSize: PAGE_SIZE });
  const tags = props.kind === "agent" ? await load(listTags, {}) : [];
  const sharedNames =
    props.kind === "agent" && !filter.archived ? await load(countSharedNames, {}) : 0;
  return <Library filter={filter} tags={tags} sharedNames={sharedNames} {...listed} />;
}
