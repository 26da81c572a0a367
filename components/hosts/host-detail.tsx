import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import type { convertContent } from "@/lib/formats/convert";
import { FORMAT_LABELS, type FormatId } from "@/lib/formats/format-id";
import type { HostView } from "@/lib/hosts/host-view";
import { HOST_EVIDENCE } from "@/lib/hosts/see-as-host";
import { useOpenDesign } from "../editor/draft-provider";
import { useOthers } from "../editor/use-others";
import { LazyExportDialog } from "../export/lazy-export-dialog";
import { LossList } from "../export/loss-list";
import { LegionChecks } from "../findings/legion-checks";
import { describeTools } from "../preview/describe-tools";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { CodeBlock } from "../ui/code-block";
import { Facts } from "../ui/facts";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";

export type Shipment = ReturnType<typeof convertContent> & {
  format: FormatId;
  view: HostView | null;
};

export function HostDetail({
  content,
  ...shipment
}: Shipment & { content: AgentContent }): ReactNode {
  const { format, view, files, losses, kept } = shipment;
  const { design, autosave } = useOpenDesign();
  const others = useOthers(readContent(content).agent.name).live;
  const notes = view?.loads && view.notes.join("\n");
  const [exporting, setExporting] = useState(false);
  return (
    <>
      <div className="flex items-start justify-between gap-3">
        <div>
          <h2 className="font-semibold text-base">{FORMAT_LABELS[format]}</h2>
          <p className="text-muted">{evidenceFor(format)}</p>
        </div>
        <Button onClick={() => autosave.flush().then(() => setExporting(true))}>
          <Download /> Download
        </Button>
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
      {format === "legion" && <LegionChecks content={content} others={others} />}
      {files.map(({ path, text }) => (
        <CodeBlock key={path} title={path} text={text} />
      ))}
      {exporting && (
        <LazyExportDialog
          kind="agent"
          slugs={[design.slug]}
          design={design}
          format={format}
          onClose={() => setExporting(false)}
        />
      )}
    </>
  );
}

function evidenceFor(format: FormatId): string {
  const evidence = HOST_EVIDENCE[format];
  if (!evidence) return "No host loads this format by itself.";
  if (format === "legion")
    return `Claude Code loads these files. Tested against ${evidence.version}.`;
  if (!evidence.ran) return "Predicted from its documentation. This host was not run.";
  return `A prediction, tested against the real host${evidence.version ? ` (${evidence.version})` : "s"}.`;
}
