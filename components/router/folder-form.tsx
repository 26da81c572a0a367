import { type ReactNode, useId, useState } from "react";
import { TextInput } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Sentence } from "../ui/sentence";
import { useAction } from "../use-action";
import { setEmbeddingFolderAction } from "./actions";

const HINT =
  "For a server with no network, or another sentence model. It needs `tokenizer.json` and `onnx/model.onnx`, as on Hugging Face.";

interface Props {
  setting: string | null;
  environment: string | null;
  onSaved: () => void;
}

export function FolderForm({ setting, environment, onSaved }: Props): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState(setting ?? "");
  const set = useAction(setEmbeddingFolderAction, { inlineError: true, onDone: onSaved });
  const folder = typed.trim();
  return (
    <form
      className="flex flex-col gap-2 border-t p-3.5"
      onSubmit={(event) => {
        event.preventDefault();
        set.mutate({ folder });
      }}
    >
      <div>
        <label htmlFor={id} className="font-semibold">
          Read it from a folder
        </label>
        <p id={`${id}-hint`} className="text-muted">
          <Sentence text={HINT} />{" "}
          {environment && <Sentence text="Left empty, `MUSTER_EMBEDDING_MODEL` names it." />}
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        <TextInput
          id={id}
          aria-describedby={`${id}-hint`}
          aria-invalid={set.isError}
          spellCheck={false}
          placeholder={environment ?? "/srv/models/all-MiniLM-L6-v2"}
          className="h-8 max-w-xl flex-1 basis-64 font-mono"
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" busy={set.isPending} disabled={folder === "" || folder === setting}>
          Use this folder
        </Button>
        {setting && (
          <Button disabled={set.isPending} onClick={() => set.mutate({ folder: null })}>
            Stop using it
          </Button>
        )}
      </div>
      {set.error && (
        <Callout tone="bad">
          <Sentence text={set.error.message} />
        </Callout>
      )}
    </form>
  );
}
