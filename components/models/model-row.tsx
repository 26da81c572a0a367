import { Pencil, Star, StarOff, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { PRESETS } from "@/lib/models/endpoint";
import type { RealTestPolicy } from "@/lib/models/real-test-policy";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Menu } from "../ui/menu";
import { Sentence } from "../ui/sentence";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { setDefaultModelAction } from "./actions";
import { ConnectionResult } from "./connection-result";
import { type SavedModel, useConnectionTest } from "./queries";
import { RetireDialog } from "./retire-dialog";

interface Props {
  model: SavedModel;
  policy: RealTestPolicy;
  onEdit: () => void;
}

export function ModelRow({ model, policy, onEdit }: Props): ReactNode {
  const { id, label, provider, address, modelId, timeoutSeconds, key, isDefault } = model;
  const [retiring, setRetiring] = useState<"remove" | "stop" | null>(null);
  const test = useConnectionTest();
  const choose = useAction(setDefaultModelAction, {
    onDone: () =>
      toast.success(
        `${label} is the default.${policy === "with-model" ? " Publishing needs a real-data test." : ""}`,
      ),
  });
  const keyPlace =
    key === null ? "no key" : key.env ? `key in \`${key.env}\`` : "key stored encrypted";
  return (
    <li className="flex flex-col gap-2 px-3.5 py-2.5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="min-w-0 flex-1 basis-56">
          <p className="wrap-anywhere font-medium">
            {modelId} {isDefault && <Badge tint="accent">Default</Badge>}
          </p>
          <p className="wrap-anywhere text-muted text-xs">
            {PRESETS[provider].title} · {address} · <Sentence text={keyPlace} /> ·{" "}
            {`${timeoutSeconds}\u00a0s time-out`}
          </p>
        </div>
        <div className="flex gap-2">
          <Button
            aria-label={`Test ${label}`}
            busy={test.isPending}
            onClick={() =>
              test.mutate({ id, provider, address, modelId, timeoutSeconds, key: "keep" })
            }
          >
            Test
          </Button>
          <Menu
            label={`More for ${label}`}
            items={[
              { label: "Edit", icon: Pencil, run: onEdit },
              isDefault
                ? {
                    label: "Stop using as the default",
                    icon: StarOff,
                    run: () => setRetiring("stop"),
                  }
                : { label: "Make the default", icon: Star, run: () => choose.mutate({ id }) },
              { label: "Remove", icon: Trash2, run: () => setRetiring("remove") },
            ]}
          />
        </div>
      </div>
      {key?.problem && test.isIdle && (
        <Callout tone="warn">
          <Sentence text={key.problem} />
        </Callout>
      )}
      <ConnectionResult test={test} />
      {retiring && (
        <RetireDialog
          model={model}
          policy={policy}
          isRemoval={retiring === "remove"}
          onClose={() => setRetiring(null)}
        />
      )}
    </li>
  );
}
