import type { ReactNode } from "react";
import { markMentions } from "@/lib/threads/mentions";
import { renderBlocks } from "../preview/render-markdown";
import { CommentBody } from "./comment-body";
import { useThreadScope } from "./thread-scope";

export function CommentPreview({ body }: { body: string }): ReactNode {
  return <CommentBody blocks={renderBlocks(markMentions(body, useThreadScope().people))} />;
}
