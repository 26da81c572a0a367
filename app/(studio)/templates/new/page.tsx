import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TemplateForm } from "@/components/templates/template-form";

export const metadata: Metadata = { title: "New template" };

export default function NewTemplatePage(): ReactNode {
  return <TemplateForm stored={null} />;
}
