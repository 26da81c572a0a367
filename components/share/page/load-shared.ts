import type { Metadata } from "next";
import { cache } from "react";
import { summarise } from "@/lib/design/kinds";
import { getSharedPage } from "@/lib/server/share/get-shared-page";
import { load } from "../../door";

export const loadShared = cache(() => load(getSharedPage, {}));

export async function sharedMetadata(): Promise<Metadata> {
  const { content, slug } = await loadShared();
  return { title: summarise(content).name || slug };
}
