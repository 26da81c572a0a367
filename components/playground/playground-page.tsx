import type { ReactNode } from "react";
import { needsOf } from "@/lib/behaviour/needs";
import { describeFailure, ok } from "@/lib/result";
import { getDraft } from "@/lib/server/draft/get-draft";
import { getRealTestPolicy } from "@/lib/server/settings/get-real-test-policy";
import { listTemplates } from "@/lib/server/template/list-templates";
import { getVersion } from "@/lib/server/version/get-version";
import { type DesignRoute, loadDesignAt } from "../design/load-design";
import { asAction, load } from "../door";
import { FollowDraft } from "../editor/follow-draft";
import { numberIn } from "../review/number-in";
import { Playground } from "./playground";

interface Props extends DesignRoute {
  searchParams: Promise<{ version?: string }>;
}

export async function PlaygroundPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { slug } = await loadDesignAt((await params).slug, "/playground");
  const { model } = await load(getRealTestPolicy, {});
  const { templates } = await load(listTemplates, {});
  const options = templates.map(({ id, name, status }) => ({
    value: id,
    label: status === "draft" ? `${name} (draft)` : name,
  }));
  const draft = await load(getDraft, { slug });
  const version = numberIn((await searchParams).version);
  const found = version === undefined ? ok(draft) : await asAction(getVersion)({ slug, version });
  const edition = {
    version,
    cases: found.ok ? needsOf(found.value.content).cases : [],
    problem: found.ok ? null : describeFailure(found.error),
  };
  return (
    <>
      <Playground model={model} templates={options} edition={edition} />
      <FollowDraft slug={slug} revision={draft.revision} />
    </>
  );
}
