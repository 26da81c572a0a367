import type { ReactNode } from "react";
import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { AgentPreview } from "./agent-preview";
import { Markdown } from "./markdown";
import { PreviewFrame } from "./preview-frame";

/** The preview of text that is being edited. */
export function PreviewPane({ content }: { content: AgentContent }): ReactNode {
  const { agent } = readContent(content);
  return (
    <PreviewFrame
      description={agent.description}
      prompt={agent.prompt}
      file={content.files[0].text}
    >
      <AgentPreview agent={agent}>
        <Markdown text={agent.prompt} />
      </AgentPreview>
    </PreviewFrame>
  );
}
