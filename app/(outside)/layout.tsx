import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Main } from "@/components/shell/main";

export const metadata: Metadata = { robots: { index: false } };

export default function OutsideLayout({ children }: { children: ReactNode }): ReactNode {
  return <Main>{children}</Main>;
}
