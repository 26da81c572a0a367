import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";
import { load } from "@/components/door";
import { FollowDraft } from "@/components/editor/follow-draft";
import { HostViews } from "@/components/hosts/host-views";
import { getDraft } from "@/lib/server/draft/get-draft";

interface Props extends DesignRoute {
  searchParams: Promise<{ host?: string }>;
}

export default async function HostsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { slug } = await loadDesignAt((await params).slug, "/hosts");
  const { content, revision } = await load(getDraft, { slug });
  if (content.kind !== "agent") notFound();
  return (
    <>
      <HostViews slug={slug} content={content} host={(await searchParams).host} />
      <FollowDraft slug={slug} revision={revision} />
    </>
  );
}
