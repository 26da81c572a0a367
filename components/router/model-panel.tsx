import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { describeFailure } from "@/lib/result";
import { megabytes } from "@/lib/text/megabytes";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { useAction } from "../use-action";
import { downloadEmbeddingModelAction } from "./actions";
import { FolderForm } from "./folder-form";
import { PreparationProgress } from "./preparation-progress";
import type { RouterStatus } from "./queries";
import { RemoveDownload } from "./remove-download";

const BADGES = {
  absent: <Badge>Not downloaded</Badge>,
  ready: <Badge tint="good">Ready</Badge>,
  broken: <Badge tint="bad">Not usable</Badge>,
};

export function ModelPanel({ status }: { status: RouterStatus }): ReactNode {
  const { model, preparation, folders } = status;
  const download = useAction(downloadEmbeddingModelAction, { inlineError: true });
  const isPreparing = "done" in preparation;
  const mayDownload = folders && !folders.setting && !folders.environment;
  const problem = download.error?.message ?? problemOf(status);
  return (
    <Panel title="Sentence model" aside={<span role="status">{BADGES[model.status]}</span>}>
      <div className="flex flex-col gap-3 p-3.5">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <About status={status} />
          {mayDownload && model.status !== "ready" && !isPreparing && (
            <Button tone="primary" busy={download.isPending} onClick={() => download.mutate({})}>
              <Download />
              Download the model
            </Button>
          )}
          {folders?.download && !isPreparing && <RemoveDownload />}
        </div>
        {isPreparing && <PreparationProgress {...preparation} />}
        {problem && !isPreparing && (
          <Callout tone="bad">
            <Sentence text={problem} />
          </Callout>
        )}
      </div>
      {folders && <FolderForm key={folders.setting} {...folders} onSaved={download.reset} />}
    </Panel>
  );
}

function problemOf({ model, preparation }: RouterStatus): string | null {
  if (preparation.status === "failed") return describeFailure(preparation.error);
  return model.status === "broken" ? describeFailure(model.error) : null;
}

function About({ status: { model, hub, folders } }: { status: RouterStatus }): ReactNode {
  const folder = folders?.setting ?? folders?.environment ?? folders?.download;
  const name = model.status === "ready" ? model.name : model.status === "absent" && hub.id;
  const origin =
    model.status === "absent"
      ? `A download of ${megabytes(hub.bytes)} from Hugging Face.`
      : folder && `Read from \`${folder}\`.`;
  return (
    <p className="wrap-anywhere min-w-0 flex-1 basis-64">
      {name && <span className="block font-semibold">{name}</span>}
      <span className="text-muted">
        <Sentence text={`${origin ?? ""} It runs on this server, and sends your text nowhere.`} />
      </span>
    </p>
  );
}
