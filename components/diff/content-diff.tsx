import { dequal } from "dequal";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { Callout } from "../ui/callout";
import { pairFiles } from "./pair-files";
import type { Sides } from "./sidecar-text-diff";
import { TextDiff } from "./text-diff";

const SidecarTextDiff = dynamic(() => import("./sidecar-text-diff").then((m) => m.SidecarTextDiff));

export function ContentDiff({ before, after, labels }: Sides): ReactNode {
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

export function SidecarDiff(sides: Sides): ReactNode {
  return !dequal(sides.before.sidecar, sides.after.sidecar) && <SidecarTextDiff {...sides} />;
}
