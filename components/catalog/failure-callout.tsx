import type { ReactNode } from "react";
import { Callout } from "../ui/callout";
import { CodeText } from "../ui/code-block";
import { Sentence } from "../ui/sentence";

/** Lines after the first are what a command wrote. */
export function FailureCallout({ text }: { text: string | null | undefined }): ReactNode {
  if (!text) return null;
  const [first = "", ...quoted] = text.split("\n");
  return (
    <Callout tone="bad">
      <Sentence text={first} />
      {quoted.length > 0 && <CodeText text={quoted.join("\n")} />}
    </Callout>
  );
}
