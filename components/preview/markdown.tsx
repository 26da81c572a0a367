"use client";

import { memo, type ReactNode, useEffect, useMemo, useRef } from "react";
import { renderBlocks } from "./render-markdown";

const Block = memo(function Block({ html }: { html: string }): ReactNode {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the renderer escapes all of the author's text
  return <div dir="auto" dangerouslySetInnerHTML={{ __html: html }} />;
});

/** Rendered Markdown. Inside a `data-follows-edits` scroller, it keeps the last change in view. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  const blocks = useMemo(() => renderBlocks(text), [text]);
  const root = useRef<HTMLDivElement>(null);
  const previous = useRef(blocks);

  useEffect(() => {
    const changed = blocks.findIndex((html, index) => html !== previous.current[index]);
    const wasEmpty = previous.current.length === 0;
    previous.current = blocks;
    const block = root.current?.children[changed];
    const scroller = root.current?.closest("[data-follows-edits]");
    if (!block || !scroller || wasEmpty) return;
    // An observer answers after the browser's own layout, where measuring would force another.
    const observer = new IntersectionObserver(
      ([seen]) => {
        observer.disconnect();
        if (!seen?.rootBounds || seen.isIntersecting) return;
        scroller.scrollBy({ top: seen.boundingClientRect.top - seen.rootBounds.top - 96 });
      },
      { root: scroller },
    );
    observer.observe(block);
    return () => observer.disconnect();
  }, [blocks]);

  const repeats = new Map<string, number>();
  return (
    <div ref={root} className="markdown">
      {blocks.map((html) => {
        const count = repeats.get(html) ?? 0;
        repeats.set(html, count + 1);
        return <Block key={count === 0 ? html : `${count}${html}`} html={html} />;
      })}
    </div>
  );
});
