import { type ReactNode, useState } from "react";
import { listOf } from "@/lib/rules/wording";
import { shellWord } from "@/lib/ship/formula-config/launch";
import type { MarketplacePlan } from "@/lib/ship/marketplace/marketplace";
import type { FileChange } from "@/lib/ship/plan";
import type { Target } from "@/lib/ship/target";
import { plural } from "@/lib/text/plural";
import { saveFile } from "../save-file";
import { Consents } from "../ship/consents";
import { PlanNotes } from "../ship/plan-notes";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { CodeBlock } from "../ui/code-block";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { packMarketplaceAction, writeMarketplaceAction } from "./actions";
import { PluginList } from "./plugin-list";
import type { MarketplaceRequest } from "./queries";

interface Props {
  plan: MarketplacePlan;
  request: MarketplaceRequest;
  /** With none, it is downloaded. */
  target: Target | undefined;
  /** The plan is of earlier choices. */
  isStale: boolean;
}

export function MarketplacePreview({ plan, request, target, isStale }: Props): ReactNode {
  // What was agreed to for one plan says nothing of another.
  const [agreed, setAgreed] = useState({ fingerprint: "", ids: [] as string[] });
  const { fingerprint, settings, plugins } = plan;
  const consents = agreed.fingerprint === fingerprint ? agreed.ids : [];
  const packing = useAction(packMarketplaceAction, {
    onDone: ({ name, bytes }) => saveFile(name, new Blob([bytes.slice()])),
  });
  const writing = useAction(writeMarketplaceAction, {
    onDone: () => toast.success("The marketplace is written. Commit the folder to share it."),
  });
  function carryOut(): void {
    const input = { ...request, consents, fingerprint };
    if (target) writing.mutate({ ...input, place: { target: target.name } });
    else packing.mutate(input);
  }

  const count = (...changes: FileChange["change"][]): number =>
    plan.files.filter(({ change }) => changes.includes(change)).length;
  const [written, removed] = [count("create", "update"), count("delete")];
  const isCurrent = written + removed === 0;
  const lacking = plugins
    .filter(({ skills }) => skills.some(({ state }) => state !== "install"))
    .map(({ name }) => name);
  const commands = [
    `claude plugin marketplace add ${shellWord(target?.address ?? `./${settings.name}`)}`,
    `claude plugin install ${plugins[0]?.name}@${settings.name}`,
  ];
  return (
    <>
      <Callout
        tone={isCurrent ? "good" : "note"}
        action={
          !isCurrent && (
            <Button
              tone="primary"
              disabled={isStale || consents.length < plan.consents.length}
              busy={packing.isPending || writing.isPending}
              onClick={carryOut}
            >
              {target ? `Write to ${target.name}` : "Download zip"}
            </Button>
          )
        }
      >
        <output>
          {plural(plugins.length, "plugin")}.{" "}
          {isCurrent
            ? "The folder is up to date."
            : `${plural(written, "file")} to write${removed > 0 ? `, ${removed} to delete` : ""}.`}
        </output>
      </Callout>
      {lacking.length > 0 && (
        <Callout tone="warn">
          Some skills could not be bundled. To see why, open {listOf(lacking)}.
        </Callout>
      )}
      <Consents
        consents={plan.consents}
        agreed={consents}
        onChange={(ids) => setAgreed({ fingerprint, ids })}
      />
      <PlanNotes
        title="Left out"
        notes={plan.refused.map(({ slug, message }) => `${slug}: ${message}`)}
      />
      <PluginList plan={plan} />
      <PlanNotes title="Good to know" notes={plan.notes} />
      <CodeBlock title="Commands to try it" text={commands.join("\n")} />
    </>
  );
}
