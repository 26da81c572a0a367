import type { ReactNode } from "react";
import { type DesignRoute, loadDesignAt } from "@/components/design/load-design";
import { TeamEditor } from "@/components/team/team-editor";

export default async function TeamPage({ params }: DesignRoute): Promise<ReactNode> {
  await loadDesignAt((await params).slug);
  return <TeamEditor />;
}
