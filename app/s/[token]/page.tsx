import type { ReactNode } from "react";
import { MeProvider } from "@/components/account/me";
import { load } from "@/components/door";
import { loadShared, sharedMetadata } from "@/components/share/page/load-shared";
import { SharedBody, SharedTitle } from "@/components/share/page/shared-body";
import { SharedDesign } from "@/components/share/page/shared-design";
import { chosenTab } from "@/components/share/page/tabs-of";
import { getMe } from "@/lib/server/account/get-me";

export const generateMetadata = sharedMetadata;

export default async function SharedDesignPage({
  searchParams,
}: {
  searchParams: Promise<{ tab?: unknown }>;
}): Promise<ReactNode> {
  const page = await loadShared();
  const me = await load(getMe, {});
  const tab = chosenTab(page, (await searchParams).tab);
  return (
    <MeProvider me={me}>
      {/* A guest who has given a name connects again, under it. */}
      <SharedDesign
        key={`${me.id} ${page.slug}`}
        page={page}
        tab={tab}
        title={<SharedTitle page={page} />}
      >
        <SharedBody page={page} tab={tab} />
      </SharedDesign>
    </MeProvider>
  );
}
