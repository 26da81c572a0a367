import type { ReactNode } from "react";
import { getTestResults } from "@/lib/server/test/get-test-results";
import { type DesignRoute, loadDesignAt } from "../design/load-design";
import { load } from "../door";
import { TestsTab } from "./tests-tab";

export async function TestsPage({ params }: DesignRoute): Promise<ReactNode> {
  const { slug } = await loadDesignAt((await params).slug, "/tests");
  return <TestsTab initial={await load(getTestResults, { slug })} />;
}
