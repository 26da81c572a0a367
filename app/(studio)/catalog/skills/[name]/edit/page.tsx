import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SpecEditor } from "@/components/catalog/skill/spec-editor";
import { load } from "@/components/door";
import { getSkillSpec } from "@/lib/server/catalog/get-skill-spec";
import { listDataSources } from "@/lib/server/catalog/list-data-sources";

export const metadata: Metadata = { title: "A skill's spec" };

interface Route {
  params: Promise<{ name: string }>;
}

export default async function SpecPage({ params }: Route): Promise<ReactNode> {
  const sources = (await load(listDataSources, {})).map(({ content }) => content);
  return <SpecEditor saved={await load(getSkillSpec, await params)} sources={sources} />;
}
