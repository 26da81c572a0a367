import { type ReactNode, useState } from "react";
import { TARGET_KINDS, type Target, type TargetKind } from "@/lib/ship/target";
import { Dialog } from "../ui/dialog";
import { Segmented } from "../ui/segmented";
import { FolderForm } from "./folder-form";
import type { TargetFormProps } from "./form-props";
import { GatewayForm } from "./gateway-form";

const LABELS: Record<TargetKind, string> = {
  folder: "Project",
  home: "Home folder",
  gateway: "Gateway",
};
const OPTIONS = TARGET_KINDS.map((value) => ({ value, label: LABELS[value] }));

const DESCRIPTIONS: Record<TargetKind, string> = {
  folder:
    "A folder on the machine that runs Muster. Nothing is written until you have seen the plan.",
  home: "Agents installed here serve every project of the user who runs Muster.",
  gateway: "Muster creates agents through an OpenClaw gateway, and uploads their files.",
};

interface Props extends Partial<TargetFormProps> {
  kind?: TargetKind;
  onSaved: (target: Target) => void;
  onClose: () => void;
}

export function TargetDialog({ saved, kind: first, submit, onSaved, onClose }: Props): ReactNode {
  const [kind, setKind] = useState(saved?.kind ?? first ?? "folder");
  const form = { saved, submit: submit ?? (saved ? "Save" : "Add target"), onSaved };
  return (
    <Dialog
      title={saved ? `Settings of ${saved.name}` : "Add a target"}
      description={DESCRIPTIONS[kind]}
      onClose={onClose}
    >
      {!saved && <Segmented label="Kind" value={kind} options={OPTIONS} onChange={setKind} />}
      {kind === "gateway" ? (
        <GatewayForm {...form} />
      ) : (
        <FolderForm key={kind} kind={kind} {...form} />
      )}
    </Dialog>
  );
}
