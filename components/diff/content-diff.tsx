import { dequal } from "dequal";
import type { ReactNode } from "react";
import { stringify } from "yaml";
import type { Content } from "@/lib/formats/content";
import { Callout } from "../ui/callout";
import { TextDiff } from "./text-diff";

interface Props {
  before: Content;
  after: Content;
  labels: readonly [string, string];
}

export function ContentDiff({ before, after, labels }: Props): ReactNode {
  if (dequal(before, after)) return <Callout>There is no difference.</Callout>;
  // The definitions are compared whatever they are called, and the other files by their paths.
  const [[oldFirst, ...oldRest], [newFirst, ...newRest]] = [before.files, after.files];
  const paths = new Set([...oldRest, ...newRest].map(({ path }) => path));
  const pairs = [
    [oldFirst, newFirst],
    ...Array.from(paths, (path) =>
      [oldRest, newRest].map((files) => files.find((file) => file.path === path)),
    ),
  ];
  return (
    <>
      {pairs.map(([old, current]) => {
        if (dequal(old, current)) return null;
        const title = [...new Set([old?.path, current?.path])].filter(Boolean).join(" → ");
        return (
          <TextDiff
            key={title}
            title={title}
            before={old?.text ?? ""}
            after={current?.text ?? ""}
            labels={labels}
          />
        );
      })}
      {!dequal(before.sidecar, after.sidecar) && (
        <TextDiff
          title="Kept beside the file"
          before={sidecarText(before)}
          after={sidecarText(after)}
          labels={labels}
        />
      )}
    </>
  );
}

function sidecarText({ sidecar }: Content): string {
  if (Object.keys(sidecar).length === 0) return "";
  const options = { lineWidth: 0, sortMapEntries: true, aliasDuplicateObjects: false };
  return stringify(sidecar, options).trimEnd();
}
