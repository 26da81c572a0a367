import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";
import { Editor } from "@/components/editor/editor";

export default async function EditPage({ params }: DesignRoute): Promise<ReactNode> {
  await loadDesignAt((await params).slug);
  return <Editor />;
}
