import type { ReactNode } from "react";
import { stringify } from "yaml";
import type { Content } from "@/lib/formats/content";
import { TextDiff } from "./text-diff";

export interface Sides {
  before: Content;
  after: Content;
  labels: readonly [string, string];
}

export function SidecarTextDiff({ before, after, labels }: Sides): ReactNode {
  return (
    <TextDiff
      title="Kept beside the file"
      before={sidecarText(before)}
      after={sidecarText(after)}
      labels={labels}
    />
  );
}

function sidecarText({ sidecar }: Content): string {
  if (Object.keys(sidecar).length === 0) return "";
  const options = { lineWidth: 0, sortMapEntries: true, aliasDuplicateObjects: false };
  return stringify(sidecar, options).trimEnd();
}
