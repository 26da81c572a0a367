"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { Content } from "@/lib/formats/content";

// Each kind loads only its own.
const AgentPane = dynamic(() => import("../preview/preview-pane").then((m) => m.PreviewPane));
const TeamPane = dynamic(() => import("../team/version-pane").then((m) => m.TeamVersionPane));

export function VersionPreview({ content }: { content: Content }): ReactNode {
  return content.kind === "agent" ? (
    <AgentPane content={content} />
  ) : (
    <TeamPane content={content} />
  );
}
