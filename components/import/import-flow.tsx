"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { JobProgress } from "../job/job-progress";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { unwrap, useAction } from "../use-action";
import { previewImportAction, startImportAction } from "./actions";
import { RefusedFiles } from "./import-plan";
import { ImportReview } from "./import-review";
import { ImportSources } from "./import-sources";
import type { Picked } from "./pick-files";

/** Pick, see what would happen, then go. */
export function ImportFlow(): ReactNode {
  const [pasted, setPasted] = useState("");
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
  return (
    <ImportReview
      plan={plan}
      passedOver={picked.passedOver}
      from={request.from}
      isStarting={start.isPending}
      onStart={(choices) => start.mutate({ ...request, ...choices })}
      onReread={(from) => preview.mutate({ picking: picked, from })}
      onBack={startOver}
    />
  );
}
