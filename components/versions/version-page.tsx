import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { getVersion } from "@/lib/server/version/get-version";
import { listVersions } from "@/lib/server/version/list-versions";
import { type DesignRoute, loadDesignAt } from "../design/load-design";
import { load } from "../door";
import { Split, SplitScroller } from "../ui/split";
import { EvaluationReport } from "./evaluation-report";
import { VersionLine } from "./version-line";
import { VersionPreview } from "./version-preview";

export async function VersionPage(route: DesignRoute<{ number: string }>): Promise<ReactNode> {
  const params = await route.params;
  const design = await loadDesignAt(params.slug, `/versions/${params.number}`);
  const { slug } = design;
  const versions = await load(listVersions, { slug });
  const version = versions.find(({ number }) => String(number) === params.number) ?? notFound();
  const { content, evaluations } = await load(getVersion, { slug, version: version.number });
  return (
    <Split
      left={
        <SplitScroller>
          <VersionLine design={design} version={version} />
          <EvaluationReport design={design} evaluations={evaluations} />
        </SplitScroller>
      }
      right={<VersionPreview content={content} />}
    />
  );
}
