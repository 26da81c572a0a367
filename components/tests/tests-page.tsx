import type { ReactNode } from "react";
import { needsOf } from "@/lib/behaviour/needs";
import { getDraft } from "@/lib/server/draft/get-draft";
import { getTestResults } from "@/lib/server/test/get-test-results";
import { getTestRun } from "@/lib/server/test/get-test-run";
import { type DesignRoute, loadDesignAt } from "../design/load-design";
import { asAction, load } from "../door";
import { FollowDraft } from "../editor/follow-draft";
import { numberIn } from "../review/number-in";
import { TestsTab } from "./tests-tab";

interface Props extends DesignRoute {
  searchParams: Promise<{ run?: string }>;
}

export async function TestsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { slug } = await loadDesignAt((await params).slug, "/tests");
  const results = await load(getTestResults, { slug });
  const run = numberIn((await searchParams).run) ?? results.runs[0]?.id;
  // A link to a test that is not there still shows the results.
  const report = run === undefined ? null : await asAction(getTestRun)({ slug, run });
  const { content, revision } = await load(getDraft, { slug });
  return (
    <>
      <TestsTab
        initial={results}
        report={report?.ok ? report.value : null}
        caseCount={needsOf(content).cases.length}
      />
      <FollowDraft slug={slug} revision={revision} />
    </>
  );
}
