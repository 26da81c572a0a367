import type { ReactNode } from "react";
import { readContent, targetsOf } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { plural } from "@/lib/text/plural";
import { estimateTokens } from "@/lib/text/tokens";
import { describeTools } from "../../preview/describe-tools";
import { renderBlocks } from "../../preview/render-markdown";
import { RenderedMarkdown } from "../../preview/rendered-markdown";
import { Panel, PanelNote } from "../../ui/panel";
import { Overview } from "./overview";
import { PromptPanel } from "./prompt-panel";

interface Props {
  page: SharedPage;
  content: AgentContent;
}

export function SharedAgent({ page, content }: Props): ReactNode {
  const { agent, failure } = readContent(content);
  const { description, prompt, soul, tools, model, division, tags, skills } = agent;
  const formats = targetsOf(content).map((target) => FORMAT_LABELS[target]);
  return (
    <Overview
      page={page}
      lead={description}
      failure={failure}
      facts={[
        ["Tools", !failure && describeTools(tools.allow, tools.deny)],
        ["Model", model],
        ["Skills", skills.join(", ")],
        ["Division", division],
        ["Tags", tags.join(", ")],
        ["Meant for", formats.join(", ")],
        ["Size", `About ${plural(estimateTokens(description) + estimateTokens(prompt), "token")}`],
      ]}
    >
      <PromptPanel file={content.files[0].text}>{!failure && <Prose text={prompt} />}</PromptPanel>
      {soul && (
        <Panel title="Soul">
          <Prose text={soul} />
        </Panel>
      )}
    </Overview>
  );
}

function Prose({ text }: { text: string }): ReactNode {
  if (text === "") return <PanelNote>Nothing is written yet.</PanelNote>;
  return (
    <div className="px-4 pt-1 pb-5 md:px-7 md:pt-2 md:pb-7">
      <RenderedMarkdown blocks={renderBlocks(text)} />
    </div>
  );
}
