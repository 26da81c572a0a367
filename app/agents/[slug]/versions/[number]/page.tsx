import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";
import { load } from "@/components/door";
import { PreviewPane } from "@/components/preview/preview-pane";
import { Split, SplitScroller } from "@/components/ui/split";
import { EvaluationReport } from "@/components/versions/evaluation-report";
import { VersionLine } from "@/components/versions/version-line";
import { getVersion } from "@/lib/server/version/get-version";
import { listVersions } from "@/lib/server/version/list-versions";

export default async function VersionPage(
  route: DesignRoute<{ number: string }>,
): Promise<ReactNode> {
  const params = await route.params;
  const { slug } = await loadDesignAt(params.slug, `/versions/${params.number}`);
  const versions = await load(listVersions, { slug });
  const version = versions.find(({ number }) => String(number) === params.number) ?? notFound();
  const { content, evaluations } = await load(getVersion, { slug, version: version.number });
  return (
    <Split
      left={
        <SplitScroller>
          <VersionLine slug={slug} version={version} />
          <EvaluationReport evaluations={evaluations} />
        </SplitScroller>
      }
      right={<PreviewPane content={content} />}
    />
  );
}
