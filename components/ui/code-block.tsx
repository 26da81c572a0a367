"use client";

import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { Panel } from "./panel";
import { toast } from "./toast";

export function CodeText({ text }: { text: string }): ReactNode {
  return <pre className="wrap-anywhere whitespace-pre-wrap font-mono text-xs/5">{text}</pre>;
}

export function CodeBlock({ title, text }: { title: string; text: string }): ReactNode {
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => toast.success("Copied."),
      () => toast.error("The browser refused the clipboard. Select the text and copy it."),
    );
  return (
    <Panel
      title={title}
      aside={
        <Button size="small" tone="quiet" onClick={copy} aria-label={`Copy ${title}`}>
          <Copy className="size-3.5" /> Copy
        </Button>
      }
    >
      <div className="p-3.5">
        <CodeText text={text} />
      </div>
    </Panel>
  );
}
