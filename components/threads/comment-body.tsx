import type { ReactNode } from "react";
import { markMentions } from "@/lib/threads/mentions";
import { Markdown } from "../preview/markdown";
import { useThreadScope } from "./thread-scope";

/** A guest's `@` tells nobody, so it is not shown as if it had. */
export function CommentBody({ body, isGuest }: { body: string; isGuest?: boolean }): ReactNode {
  const { people } = useThreadScope();
  return (
    <div className="-mt-2 *:text-sm">
      <Markdown text={isGuest ? body : markMentions(body, people)} />
    </div>
  );
}
