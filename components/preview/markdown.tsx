"use client";

import { dequal } from "dequal";
import { memo, type ReactNode, useEffect, useMemo, useRef } from "react";
import { renderBlocks } from "./render-markdown";

/** Blocks are laid out and painted in groups, so that a keystroke costs one group and not all. */
const GROUP_SIZE = 12;
const LONG_IN_GROUPS = 50;
const MARGIN_ABOVE_CHANGE = 96;

const Group = memo(function Group({ blocks }: { blocks: string[] }): ReactNode {
  return (
    <div>
      {blocks.map((html, index) => (
        // biome-ignore lint/security/noDangerouslySetInnerHtml: the renderer escapes all of the author's text
        // biome-ignore lint/suspicious/noArrayIndexKey: a block has no identity but its place
        <div key={index} dir="auto" dangerouslySetInnerHTML={{ __html: html }} />
      ))}
    </div>
  );
}, dequal);

/** Rendered Markdown. Inside a `data-follows-edits` scroller, it keeps the last change in view. */
export function Markdown({ text }: { text: string }): ReactNode {
  const blocks = useMemo(() => renderBlocks(text), [text]);
  const root = useRef<HTMLDivElement>(null);
  const last = useRef({ blocks, changed: -1 });

  useEffect(() => {
    const before = last.current;
    const changed = blocks.findIndex((html, index) => html !== before.blocks[index]);
    last.current = { blocks, changed };
    // Typing on in one block leaves the scrolling to the reader.
    if (changed === before.changed || before.blocks.length === 0) return;
    const block =
      root.current?.children[Math.floor(changed / GROUP_SIZE)]?.children[changed % GROUP_SIZE];
    if (block) bringIntoView(block);
  }, [blocks]);

  const starts = blocks.flatMap((_, index) => (index % GROUP_SIZE === 0 ? index : []));
  return (
    <div ref={root} className="markdown" data-long={starts.length > LONG_IN_GROUPS || undefined}>
      {starts.map((start) => (
        <Group key={start} blocks={blocks.slice(start, start + GROUP_SIZE)} />
      ))}
    </div>
  );
}

/** Scrolls the preview alone, where `scrollIntoView` would also move the page under the form. */
function bringIntoView(block: Element): void {
  const scroller = block.closest("[data-follows-edits]");
  if (!scroller) return;
  const view = scroller.getBoundingClientRect();
  const { top, bottom } = block.getBoundingClientRect();
  if (top >= view.top && bottom <= view.bottom) return;
  scroller.scrollBy({ top: top - view.top - MARGIN_ABOVE_CHANGE });
}
