import { type ReactNode, useState } from "react";
import {
  DEFAULT_CONCURRENCY,
  DEFAULT_TOKEN_CAP,
  MOST_CONCURRENCY,
} from "@/lib/behaviour/results/test-limits";
import { plural } from "@/lib/text/plural";
import { useOpenDesign } from "../editor/draft-provider";
import { useSavedAction } from "../editor/use-saved-action";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { evaluateAction } from "../versions/actions";
import { EditionField } from "./edition-field";
import { useEdition } from "./use-edition";

const MOST_TOKENS = 2_000_000_000;

interface Props {
  model: string;
  onStarted: (run: number | null) => void;
  onClose: () => void;
}

export function StartDialog({ model, onStarted, onClose }: Props): ReactNode {
  const { design } = useOpenDesign();
  const [version, setVersion] = useState<number>();
  const [tokenCap, setTokenCap] = useState(String(DEFAULT_TOKEN_CAP));
  const [concurrency, setConcurrency] = useState(String(DEFAULT_CONCURRENCY));
  const { cases, content } = useEdition(version);
  const start = useSavedAction(evaluateAction, {
    inlineError: true,
    onDone: ({ run }) => onStarted(run),
  });
  const number = { type: "number", required: true, min: 1 };
  return (
    <Dialog
      title="Run the official test"
      description={`It runs every case on ${model}, and records an evaluation.`}
      onClose={onClose}
    >
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          const limits = { tokenCap: Number(tokenCap), concurrency: Number(concurrency) };
          start.mutate({ slug: design.slug, version, ...limits });
        }}
      >
        <EditionField value={version} onChange={setVersion} />
        {version === undefined && (
          <p className="-mt-2 text-muted text-xs">A draft that has changed is built first.</p>
        )}
        <TextField
          {...number}
          name="tokenCap"
          label="Token cap"
          hint="No case starts beyond it."
          max={MOST_TOKENS}
          value={tokenCap}
          onChange={setTokenCap}
        />
        <TextField
          {...number}
          name="concurrency"
          label="Cases at a time"
          hint="Fewer, if the provider limits the rate."
          max={MOST_CONCURRENCY}
          value={concurrency}
          onChange={setConcurrency}
        />
        {content && cases.length === 0 && <Callout tone="warn">It has no case to run.</Callout>}
        {start.error && <Callout tone="bad">{start.error.message}</Callout>}
        <DialogButtons>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone="primary" busy={start.isPending} disabled={cases.length === 0}>
            Run {plural(cases.length, "case")}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
