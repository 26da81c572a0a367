import type { ReactNode } from "react";
import { Main } from "@/components/shell/main";
import { Sidebar } from "@/components/shell/sidebar";

export default function StudioLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <Sidebar />
      <Main>{children}</Main>
    </>
  );
}
