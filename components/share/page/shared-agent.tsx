import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { readContent, targetsOf } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { plural } from "@/lib/text/plural";
import { estimateTokens } from "@/lib/text/tokens";
import { ColorDot } from "../../design/color-dot";
import { describeTools } from "../../preview/describe-tools";
import { Markdown } from "../../preview/markdown";
import { CodeText } from "../../ui/code-block";
import { Panel, PanelNote } from "../../ui/panel";
import { Segmented } from "../../ui/segmented";
import { useUrlChoice } from "../../ui/use-url-choice";
import { Overview } from "./overview";
import type { SharedTab } from "./tabs-of";

const AgentResults = dynamic(() => import("./agent-results").then((m) => m.AgentResults));

const LOOKS = [
  { value: "rendered", label: "Preview" },
  { value: "file", label: "File" },
] as const;

interface Props {
  page: SharedPage;
  content: AgentContent;
  tab: SharedTab;
}

export function SharedAgent({ page, content, tab }: Props): ReactNode {
  const [look, setLook] = useUrlChoice("preview", ["rendered", "file"]);
  if (tab === "results") return <AgentResults page={page} content={content} />;
  const { agent, failure } = readContent(content);
  const { description, prompt, soul, tools, model, division, tags, skills } = agent;
  const formats = targetsOf(content).map((target) => FORMAT_LABELS[target]);
  return (
    <Overview
      page={page}
      content={content}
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
      <Panel
        title="Prompt"
        aside={<Segmented label="Show" options={LOOKS} value={look} onChange={setLook} />}
      >
        {look === "file" || failure ? (
          <div className="p-4">
            <CodeText text={content.files[0].text} />
          </div>
        ) : (
          <Prose text={prompt} />
        )}
      </Panel>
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
      <Markdown text={text} />
    </div>
  );
}

export function AgentTitle({ content, slug }: { content: AgentContent; slug: string }): ReactNode {
  const { name, color } = readContent(content).agent;
  return (
    <>
      {color && <ColorDot color={color} large />}
      <bdi>{name || slug}</bdi>
    </>
  );
}
