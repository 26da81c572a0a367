import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { TemplateList } from "@/components/templates/template-list";
import { TemplatesFrame } from "@/components/templates/templates-frame";
import { listTemplates } from "@/lib/server/template/list-templates";

export const metadata: Metadata = { title: "Prompt templates" };

export default async function TemplatesPage(): Promise<ReactNode> {
  return (
    <TemplatesFrame at="/templates">
      <TemplateList {...(await load(listTemplates, {}))} />
    </TemplatesFrame>
  );
}
