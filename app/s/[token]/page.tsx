import type { ReactNode } from "react";
import { MeProvider } from "@/components/account/me";
import { load } from "@/components/door";
import { loadShared, sharedMetadata } from "@/components/share/page/load-shared";
import { SharedDesign } from "@/components/share/page/shared-design";
import { getMe } from "@/lib/server/account/get-me";

export const generateMetadata = sharedMetadata;

export default async function SharedDesignPage(): Promise<ReactNode> {
  const page = await loadShared();
  const me = await load(getMe, {});
  return (
    <MeProvider me={me}>
      {/* A guest who has given a name connects again, under it. */}
      <SharedDesign key={`${me.id} ${page.slug}`} page={page} />
    </MeProvider>
  );
}
