import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { Models } from "@/components/models/models";
import { listModels } from "@/lib/server/model/list-models";

export const metadata: Metadata = { title: "Models" };

export default async function ModelsPage(): Promise<ReactNode> {
  return <Models {...(await load(listModels, {}))} />;
}
