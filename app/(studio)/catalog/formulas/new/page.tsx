import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditorsOnly } from "@/components/account/editors-only";
import { FormulaEditor } from "@/components/catalog/formula/formula-editor";

export const metadata: Metadata = { title: "New formula" };

export default function NewFormulaPage(): ReactNode {
  return (
    <EditorsOnly>
      <FormulaEditor />
    </EditorsOnly>
  );
}
