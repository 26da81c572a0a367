"use client";

import type { ReactNode } from "react";
import { CodeText } from "../../ui/code-block";
import { Panel } from "../../ui/panel";
import { Segmented } from "../../ui/segmented";
import { useUrlChoice } from "../../ui/use-url-choice";

const LOOKS = [
  { value: "rendered", label: "Preview" },
  { value: "file", label: "File" },
] as const;

/** The rendered prompt, or the file if that is chosen or nothing could be rendered. */
export function PromptPanel({ file, children }: { file: string; children: ReactNode }): ReactNode {
  const [look, setLook] = useUrlChoice("preview", ["rendered", "file"]);
  return (
    <Panel
      title="Prompt"
      aside={<Segmented label="Show" options={LOOKS} value={look} onChange={setLook} />}
    >
      {look === "rendered" && children ? (
        children
      ) : (
        <div className="p-4">
          <CodeText text={file} />
        </div>
      )}
    </Panel>
  );
}
