import type { ReactNode } from "react";
import { MeProvider } from "@/components/account/me";
import { load } from "@/components/door";
import { Main } from "@/components/shell/main";
import { Sidebar } from "@/components/shell/sidebar";
import { getMe } from "@/lib/server/account/get-me";
import { countInbox } from "@/lib/server/inbox/count-inbox";

export default async function StudioLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  return (
    <MeProvider me={await load(getMe, {})}>
      <Sidebar inbox={await load(countInbox, {})} />
      <Main>{children}</Main>
    </MeProvider>
  );
}
