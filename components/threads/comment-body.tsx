import type { ReactNode } from "react";
import { RenderedMarkdown } from "../preview/rendered-markdown";

export function CommentBody({ blocks }: { blocks: readonly string[] }): ReactNode {
  return (
    <div className="-mt-2 *:text-sm">
      <RenderedMarkdown blocks={blocks} />
    </div>
  );
}
