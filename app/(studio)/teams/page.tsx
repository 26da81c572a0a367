import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LibraryPage, type LibraryRoute } from "@/components/library/library-page";

export const metadata: Metadata = { title: "Teams" };

export default function TeamsPage({ searchParams }: LibraryRoute): ReactNode {
  return <LibraryPage kind="team" searchParams={searchParams} />;
}
