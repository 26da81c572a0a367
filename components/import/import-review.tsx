import { type ReactNode, useState } from "react";
import { DESIGN_KINDS } from "@/lib/design/design-kind";
import { ANY_FORMAT_IDS, type AnyFormatId, FORMAT_LABELS } from "@/lib/formats/format-id";
import { plural } from "@/lib/text/plural";
import type { OutputOf } from "../door";
import { Button } from "../ui/button";
import { Select } from "../ui/select";
import { useUnticked } from "../ui/use-unticked";
import type { previewImportAction } from "./actions";
import { AdoptBox } from "./adopt-box";
import { RefusedFiles, SkippedFiles } from "./import-plan";
import { PlannedFiles } from "./planned-files";

const FORMAT_OPTIONS = [
  { value: "" as const, label: "Detect each file's format" },
  ...ANY_FORMAT_IDS.map((id) => ({ value: id, label: `Read all as ${FORMAT_LABELS[id]}` })),
];

interface Props {
  plan: OutputOf<typeof previewImportAction>;
  /** How many files were plainly no definitions, and never sent. */
  passedOver: number;
  from: AnyFormatId | undefined;
  isStarting: boolean;
  onStart: (choices: { adopt: boolean; leftOut: string[] }) => void;
  onReread: (from: AnyFormatId | undefined) => void;
  onBack: () => void;
}

/** What an import would do, with the choices that are left to make. */
export function ImportReview(props: Props): ReactNode {
  const { plan, passedOver, from, isStarting, onStart, onReread, onBack } = props;
  const [adopt, setAdopt] = useState(false);
  const ticks = useUnticked();
  const ticked = plan.files.filter(({ path }) => ticks.isTicked(path));
  const leftOut = plan.files.map(({ path }) => path).filter((path) => !ticks.isTicked(path));
  const count = (action: string) => ticked.filter((file) => file.action === action).length;
  const skipped = plan.skipped.length + passedOver;
  const affected = ticked.filter(({ action }) => adopt || action !== "unchanged");
  const tally = DESIGN_KINDS.flatMap((kind) => {
    const { length } = affected.filter((file) => file.kind === kind);
    return length > 0 ? plural(length, kind) : [];
  }).join(" and ");
  return (
    <>
      <div className="flex flex-col gap-3 rounded-lg border bg-canvas p-3.5">
        <p>
          <output className="font-semibold">
            {count("create")} new, {count("update")} changed, {count("unchanged")} unchanged,{" "}
            {plan.errors.length} refused.
          </output>{" "}
          {leftOut.length > 0 && `Left out ${plural(leftOut.length, "file")}. `}
          {skipped > 0 && `Skipped ${plural(skipped, "other file")}. `}
          <span className="text-muted">Nothing is stored yet.</span>
        </p>
        <AdoptBox checked={adopt} onChange={setAdopt} />
        <div className="flex flex-wrap gap-2">
          <Button
            tone="primary"
            busy={isStarting}
            disabled={affected.length === 0}
            onClick={() => onStart({ adopt, leftOut })}
          >
            {tally ? `Import ${tally}` : "Nothing to import"}
          </Button>
          <Button onClick={onBack}>Back</Button>
          <Select
            aria-label="Format"
            className="sm:ml-auto"
            options={FORMAT_OPTIONS}
            value={from ?? ""}
            onChange={(format) => onReread(format || undefined)}
          />
        </div>
      </div>
      <RefusedFiles errors={plan.errors} />
      <PlannedFiles files={plan.files} box={ticks.box} />
      <SkippedFiles paths={plan.skipped} />
    </>
  );
}
