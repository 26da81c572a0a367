import { dequal } from "dequal";
import type { ReactNode } from "react";
import { stringify } from "yaml";
import type { Content } from "@/lib/formats/content";
import { Callout } from "../ui/callout";
import { pairFiles } from "./pair-files";
import { TextDiff } from "./text-diff";

interface Props {
  before: Content;
  after: Content;
  labels: readonly [string, string];
}

export function ContentDiff({ before, after, labels }: Props): ReactNode {
  if (dequal(before, after)) return <Callout>There is no difference.</Callout>;
  const changed = pairFiles(before, after).filter(({ old, current }) => !dequal(old, current));
  return (
    <>
      {changed.map(({ title, old, current }) => (
        <TextDiff
          key={title}
          title={title}
          before={old?.text ?? ""}
          after={current?.text ?? ""}
          labels={labels}
        />
      ))}
      <SidecarDiff before={before} after={after} labels={labels} />
    </>
  );
}

export function SidecarDiff({ before, after, labels }: Props): ReactNode {
  if (dequal(before.sidecar, after.sidecar)) return null;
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
