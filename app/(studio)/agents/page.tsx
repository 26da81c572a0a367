import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LibraryPage, type LibraryRoute } from "@/components/library/library-page";

export const metadata: Metadata = { title: "Agents" };

export default function AgentsPage({ searchParams }: LibraryRoute): ReactNode {
  return <LibraryPage kind="agent" searchParams={searchParams} />;
}
