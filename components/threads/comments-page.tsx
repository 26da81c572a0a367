import type { ReactNode } from "react";
import { getDraft } from "@/lib/server/draft/get-draft";
import { withFields } from "@/lib/threads/fields";
import { type DesignRoute, loadDesignAt } from "../design/load-design";
import { load } from "../door";
import { FollowDraft } from "../editor/follow-draft";
import { TabPage } from "../ui/page";
import { Discussion } from "./discussion";

export async function CommentsPage({ params }: DesignRoute): Promise<ReactNode> {
  const { slug } = await loadDesignAt((await params).slug, "/comments");
  const { content, revision } = await load(getDraft, { slug });
  return (
    <TabPage>
      <Discussion slug={slug} content={withFields(content)} version={null} />
      <FollowDraft slug={slug} revision={revision} />
    </TabPage>
  );
}
