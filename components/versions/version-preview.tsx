import type { ReactNode } from "react";
import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import { AgentPreview } from "../preview/agent-preview";
import { PreviewFrame } from "../preview/preview-frame";
import { renderBlocks } from "../preview/render-markdown";
import { RenderedMarkdown } from "../preview/rendered-markdown";
import { LazyTeamPane } from "../team/lazy-team-pane";

/** A version never changes, so the server reads it and the browser loads no format. */
export function VersionPreview({ content }: { content: Content }): ReactNode {
  if (content.kind === "team")
    return <LazyTeamPane team={readTeam(content).team} content={content} />;
  const { agent } = readContent(content);
  return (
    <PreviewFrame
      description={agent.description}
      prompt={agent.prompt}
      file={content.files[0].text}
    >
      <AgentPreview agent={agent}>
        <RenderedMarkdown blocks={renderBlocks(agent.prompt)} />
      </AgentPreview>
    </PreviewFrame>
  );
}
