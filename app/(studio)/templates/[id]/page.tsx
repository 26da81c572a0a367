import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { TemplateForm } from "@/components/templates/template-form";
import { listTemplates } from "@/lib/server/template/list-templates";

export const metadata: Metadata = { title: "Prompt template" };

export default async function TemplatePage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const { templates } = await load(listTemplates, {});
  return <TemplateForm stored={templates.find((one) => one.id === id) ?? notFound()} />;
}
