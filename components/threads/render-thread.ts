import { excerptOf } from "@/lib/threads/excerpt";
import { markMentions } from "@/lib/threads/mentions";
import type { Comment, Thread } from "@/lib/threads/thread";
import { renderBlocks } from "../preview/render-markdown";
import type { ThreadScope } from "./thread-scope";

export type RenderedComment = Comment & { blocks: string[]; excerpt: string };
export type RenderedThread = Omit<Thread, "comments"> & { comments: RenderedComment[] };

/** A guest's `@` tells nobody, so it is not shown as if it had. */
export function renderThread(thread: Thread, people: ThreadScope["people"]): RenderedThread {
  const comments = thread.comments.map((comment) => {
    const { author, body } = comment;
    const blocks = renderBlocks(author.isGuest ? body : markMentions(body, people));
    return { ...comment, blocks, excerpt: excerptOf(comment) };
  });
  return { ...thread, comments };
}
