import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FormulaEditor } from "@/components/catalog/formula/formula-editor";
import { load } from "@/components/door";
import { getFormula } from "@/lib/server/catalog/get-formula";

export const metadata: Metadata = { title: "Formula" };

interface Route {
  params: Promise<{ name: string }>;
}

export default async function FormulaPage({ params }: Route): Promise<ReactNode> {
  return <FormulaEditor saved={await load(getFormula, await params)} />;
}
