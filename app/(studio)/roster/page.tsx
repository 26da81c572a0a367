import type { Metadata } from "next";
import { type ReactNode, Suspense } from "react";
import { RosterPage } from "@/components/roster/roster-page";
import { Waiting } from "@/components/roster/waiting";

export const metadata: Metadata = { title: "Roster" };

export default function RosterMapPage(): ReactNode {
  return (
    <Suspense fallback={<Waiting>Comparing every live agent with every other…</Waiting>}>
      <RosterPage />
    </Suspense>
  );
}
