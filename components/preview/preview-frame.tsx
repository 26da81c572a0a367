"use client";

import { memo, type ReactNode } from "react";
import { plural } from "@/lib/text/plural";
import { estimateTokens } from "@/lib/text/tokens";
import { CodeText } from "../ui/code-block";
import { Segmented } from "../ui/segmented";
import { useUrlChoice } from "../ui/use-url-choice";

const LOOKS = [
  { value: "rendered", label: "Preview" },
  { value: "file", label: "File" },
] as const;

type Look = (typeof LOOKS)[number]["value"];

const LookSwitch = memo(function LookSwitch(props: {
  value: Look;
  onChange: (look: Look) => void;
}): ReactNode {
  return <Segmented label="Show" options={LOOKS} {...props} />;
});

interface Props {
  description: string;
  prompt: string;
  file: string;
  children: ReactNode;
}

/** An agent's size, above its rendered preview or its file. */
export function PreviewFrame({ description, prompt, file, children }: Props): ReactNode {
  const [look, setLook] = useUrlChoice("preview", ["rendered", "file"]);
  const lines = prompt === "" ? 0 : prompt.split("\n").length;
  const routing = estimateTokens(description);
  const tokens = routing + estimateTokens(prompt);
  return (
    <>
      <div className="flex h-11 shrink-0 items-center justify-between gap-3 border-b px-4">
        <LookSwitch value={look} onChange={setLook} />
        <p
          className="truncate text-muted text-xs tabular-nums"
          title={`An estimate. The host reads the description's ${routing} on every turn, and the rest only when this agent runs.`}
        >
          {plural(lines, "prompt line")} · about {plural(tokens, "token")}
        </p>
      </div>
      <section
        aria-label="Preview"
        data-follows-edits
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        className="-outline-offset-2 flex-1 p-4 lg:overflow-y-auto lg:p-6 lg:contain-strict"
      >
        <h2 className="sr-only">Preview</h2>
        {look === "file" ? <CodeText text={file} /> : children}
      </section>
    </>
  );
}
