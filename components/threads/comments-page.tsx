import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "../design/load-design";
import { TabPage } from "../ui/page";
import { DraftDiscussion } from "./draft-discussion";

export async function CommentsPage({ params }: DesignRoute): Promise<ReactNode> {
  await loadDesignAt((await params).slug, "/comments");
  return (
    <TabPage>
      <DraftDiscussion />
    </TabPage>
  );
}
