import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditorsOnly } from "@/components/account/editors-only";
import { SpecEditor } from "@/components/catalog/skill/spec-editor";
import { load } from "@/components/door";
import { listDataSources } from "@/lib/server/catalog/list-data-sources";

export const metadata: Metadata = { title: "Write a skill's spec" };

export default async function NewSpecPage(): Promise<ReactNode> {
  const sources = (await load(listDataSources, {})).map(({ content }) => content);
  return (
    <EditorsOnly>
      <SpecEditor sources={sources} />
    </EditorsOnly>
  );
}
