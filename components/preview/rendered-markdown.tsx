import type { ReactNode } from "react";

/** What `renderBlocks` made. Where the server called that, the browser needs no parser. */
export function RenderedMarkdown({ blocks }: { blocks: readonly string[] }): ReactNode {
  return (
    <div className="markdown">
      <div>
        {blocks.map((html, index) => (
          // biome-ignore lint/security/noDangerouslySetInnerHtml: the renderer escapes all of the author's text
          // biome-ignore lint/suspicious/noArrayIndexKey: a block has no identity but its place
          <div key={index} dir="auto" dangerouslySetInnerHTML={{ __html: html }} />
        ))}
      </div>
    </div>
  );
}
