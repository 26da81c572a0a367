"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { DESIGN_KINDS } from "@/lib/design/design-kind";
import { ANY_FORMAT_IDS, type AnyFormatId, FORMAT_LABELS } from "@/lib/formats/format-id";
import { plural } from "@/lib/text/plural";
import { JobProgress } from "../job/job-progress";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Select } from "../ui/select";
import { unwrap, useAction } from "../use-action";
import { previewImportAction, startImportAction } from "./actions";
import { PlannedFiles, RefusedFiles, SkippedFiles } from "./import-plan";
import { ImportSources } from "./import-sources";
import type { Picked } from "./pick-files";

const FORMAT_OPTIONS = [
  { value: "" as const, label: "Detect each file's format" },
  ...ANY_FORMAT_IDS.map((id) => ({ value: id, label: `Read all as ${FORMAT_LABELS[id]}` })),
];

/** Pick, see what would happen, then go. */
export function ImportFlow(): ReactNode {
  const [pasted, setPasted] = useState("");
  const [adopt, setAdopt] = useState(false);
  const start = useAction(startImportAction);
  const preview = useMutation({
    async mutationFn({ picking, from }: { picking: Picked | Promise<Picked>; from?: AnyFormatId }) {
      const picked = await picking;
      const request = { files: picked.files, named: picked.named, from };
      return { picked, request, plan: await unwrap(previewImportAction(request)) };
    },
  });

  function startOver(): void {
    preview.reset();
    start.reset();
    setAdopt(false);
  }

  if (start.data) {
    return (
      <>
        <RefusedFiles errors={start.data.errors} />
        <JobProgress id={start.data.jobId} />
        <Button className="self-start" onClick={startOver}>
          Import more
        </Button>
      </>
    );
  }
  if (!preview.data) {
    return (
      <>
        {preview.error && <Callout tone="bad">{preview.error.message}</Callout>}
        <ImportSources
          busy={preview.isPending}
          pasted={pasted}
          onPaste={setPasted}
          onPick={(picking) => preview.mutate({ picking })}
        />
      </>
    );
  }

  const { picked, request, plan } = preview.data;
  const count = (action: string) => plan.files.filter((file) => file.action === action).length;
  const skipped = plan.skipped.length + picked.passedOver;
  const affected = plan.files.filter(({ action }) => adopt || action !== "unchanged");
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
          {skipped > 0 && `Skipped ${plural(skipped, "other file")}. `}
          <span className="text-muted">Nothing is stored yet.</span>
        </p>
        <label className="flex items-start gap-2">
          <input
            type="checkbox"
            className="mt-[3px]"
            checked={adopt}
            onChange={() => setAdopt(!adopt)}
          />
          <span>
            These are already in use.{" "}
            <span className="text-muted">
              They become the live baseline, marked “adopted, untested”.
            </span>
          </span>
        </label>
        <div className="flex flex-wrap gap-2">
          <Button
            tone="primary"
            busy={start.isPending}
            disabled={affected.length === 0}
            onClick={() => start.mutate({ ...request, adopt })}
          >
            {tally ? `Import ${tally}` : "Nothing to import"}
          </Button>
          <Button onClick={startOver}>Back</Button>
          <Select
            aria-label="Format"
            className="sm:ml-auto"
            options={FORMAT_OPTIONS}
            value={request.from ?? ""}
            onChange={(from) => preview.mutate({ picking: picked, from: from || undefined })}
          />
        </div>
      </div>
      <RefusedFiles errors={plan.errors} />
      <PlannedFiles files={plan.files} />
      <SkippedFiles paths={plan.skipped} />
    </>
  );
}
