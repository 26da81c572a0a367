import type { ReactNode } from "react";
import { getRealTestPolicy } from "@/lib/server/settings/get-real-test-policy";
import { listTemplates } from "@/lib/server/template/list-templates";
import { type DesignRoute, loadDesignAt } from "../design/load-design";
import { load } from "../door";
import { Playground } from "./playground";

export async function PlaygroundPage({ params }: DesignRoute): Promise<ReactNode> {
  await loadDesignAt((await params).slug, "/playground");
  const { model } = await load(getRealTestPolicy, {});
  const { templates } = await load(listTemplates, {});
  const options = templates.map(({ id, name, status }) => ({
    value: id,
    label: status === "draft" ? `${name} (draft)` : name,
  }));
  return <Playground model={model} templates={options} />;
}
