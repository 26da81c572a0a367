import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";

const TextDiff = dynamic(() => import("../diff/text-diff").then((m) => m.TextDiff));

export function ImportDiff({ draft, file }: { draft: string; file: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="py-1 text-muted">Compare with the draft</summary>
      {open && (
        <TextDiff title="Changes" before={draft} after={file} labels={["The draft", "The file"]} />
      )}
    </details>
  );
}
