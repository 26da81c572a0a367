import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/components/door";
import { EffectQuery } from "@/components/templates/effect-query";
import { TemplatesFrame } from "@/components/templates/templates-frame";
import { listTemplates } from "@/lib/server/template/list-templates";

export const metadata: Metadata = { title: "Which template is in effect" };

export default async function EffectPage(): Promise<ReactNode> {
  return (
    <TemplatesFrame at="/templates/effect">
      <EffectQuery {...(await load(listTemplates, {}))} />
    </TemplatesFrame>
  );
}
