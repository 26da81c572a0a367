import type { ReactNode } from "react";
import { getVersion } from "@/lib/server/version/get-version";
import { type DesignRoute, loadDesignAt } from "../design/load-design";
import { load } from "../door";
import { TabPage } from "../ui/page";
import { Comparison, type Side } from "./comparison";

type Props = DesignRoute & { searchParams: Promise<{ from?: string; to?: string }> };

export async function ComparePage({ params, searchParams }: Props): Promise<ReactNode> {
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
