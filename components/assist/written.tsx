import type { ReactNode } from "react";

/** The end of a reply as it arrives. It keeps one height, so that Stop stays under the pointer. */
export function Written({ text }: { text: string }): ReactNode {
  return (
    <div className="flex h-56 flex-col-reverse overflow-hidden rounded-md border bg-canvas p-3">
      <pre dir="auto" className="wrap-anywhere mb-auto whitespace-pre-wrap font-mono text-xs/5">
        {text}
      </pre>
    </div>
  );
}
