import type { ReactNode } from "react";
import { renderBlocks } from "./render-markdown";

/** Markdown that the server renders, so that the browser needs no parser for it. */
export function StaticMarkdown({ text }: { text: string }): ReactNode {
  return (
    <div className="markdown">
      <div>
        {renderBlocks(text).map((html, index) => (
          // biome-ignore lint/security/noDangerouslySetInnerHtml: the renderer escapes all of the author's text
          // biome-ignore lint/suspicious/noArrayIndexKey: a block has no identity but its place
          <div key={index} dir="auto" dangerouslySetInnerHTML={{ __html: html }} />
        ))}
      </div>
    </div>
  );
}
