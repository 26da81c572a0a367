import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";
import { load } from "@/components/door";
import { TabPage } from "@/components/ui/page";
import { Comparison, type Side } from "@/components/versions/comparison";
import { getVersion } from "@/lib/server/version/get-version";

type Props = DesignRoute & { searchParams: Promise<{ from?: string; to?: string }> };

export default async function ComparePage({ params, searchParams }: Props): Promise<ReactNode> {
  const query = await searchParams;
  const page = `/compare?${new URLSearchParams(query)}`;
  const { slug, live, latest } = await loadDesignAt((await params).slug, page);

  async function side(wanted: string | number | null | undefined): Promise<Side> {
    const number = Number(wanted);
    if (!Number.isSafeInteger(number) || number < 1) return null;
    return { number, content: (await load(getVersion, { slug, version: number })).content };
  }

  return (
    <TabPage>
      <Comparison from={await side(query.from ?? live ?? latest)} to={await side(query.to)} />
    </TabPage>
  );
}
