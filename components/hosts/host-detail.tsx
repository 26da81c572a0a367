import type { ReactNode } from "react";
import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import type { convertContent } from "@/lib/formats/convert";
import { FORMAT_LABELS, type FormatId } from "@/lib/formats/format-id";
import type { HostView } from "@/lib/hosts/host-view";
import { HOST_EVIDENCE } from "@/lib/hosts/see-as-host";
import { liveAgent } from "@/lib/release/live-agent";
import type { OtherAgent } from "@/lib/rules/check";
import { findNamesakes } from "@/lib/server/design/find-namesakes";
import { load } from "../door";
import { LossList } from "../export/loss-list";
import { LegionChecks } from "../findings/legion-checks";
import { describeTools } from "../preview/describe-tools";
import { Badge } from "../ui/badge";
import { Callout } from "../ui/callout";
import { CodeBlock } from "../ui/code-block";
import { Facts } from "../ui/facts";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { HostDownload } from "./host-download";

export type Shipment = ReturnType<typeof convertContent> & {
  format: FormatId;
  view: HostView | null;
};

export async function HostDetail({
  slug,
  content,
  ...shipment
}: Shipment & { slug: string; content: AgentContent }): Promise<ReactNode> {
  const { format, view, files, losses, kept } = shipment;
  const notes = view?.loads && view.notes.join("\n");
  return (
    <>
      <div className="flex items-start justify-between gap-3">
        <div>
          <h2 className="font-semibold text-base">{FORMAT_LABELS[format]}</h2>
          <p className="text-muted">{evidenceFor(format)}</p>
        </div>
        <HostDownload format={format} />
      </div>
      {view && !view.loads && (
        <Callout tone="bad">
          It will not load. <Sentence text={view.reason} />
        </Callout>
      )}
      {view?.loads && view.failsWhenCalled && (
        <Callout tone="bad">
          It loads, then fails when it is called. <Sentence text={view.failsWhenCalled} />
        </Callout>
      )}
      {view?.loads && (
        <Panel title="What the model gets">
          <div className="p-3.5">
            <Facts
              facts={[
                ["Name", view.name],
                ["Description", view.description || "None"],
                ["Tools", describeTools(view.tools, view.denied)],
                ["Good to know", notes && <Sentence key="notes" text={notes} />],
              ]}
            />
          </div>
        </Panel>
      )}
      <Panel title="Field by field">
        <div className="flex flex-col gap-1.5 p-3.5">
          <LossList losses={losses} />
          <p className="flex gap-2 text-xs/5">
            <span className="flex w-24 shrink-0">
              <Badge tint="good">Kept</Badge>
            </span>
            {kept.join(", ")}
          </p>
        </div>
      </Panel>
      {format === "legion" && (
        <LegionChecks content={content} others={await liveNamesakes(slug, content)} />
      )}
      {files.map(({ path, text }) => (
        <CodeBlock key={path} title={path} text={text} />
      ))}
    </>
  );
}

async function liveNamesakes(own: string, content: AgentContent): Promise<OtherAgent[]> {
  const { name } = readContent(content).agent;
  const namesakes = name === "" ? [] : await load(findNamesakes, { kind: "agent", name });
  return namesakes.flatMap(({ slug, live }) => (live && slug !== own ? liveAgent(name, slug) : []));
}

function evidenceFor(format: FormatId): string {
  const evidence = HOST_EVIDENCE[format];
  if (!evidence) return "No host loads this format by itself.";
  if (format === "legion")
    return `Claude Code loads these files. Tested against ${evidence.version}.`;
  if (!evidence.ran) return "Predicted from its documentation. This host was not run.";
  return `A prediction, tested against the real host${evidence.version ? ` (${evidence.version})` : "s"}.`;
}
