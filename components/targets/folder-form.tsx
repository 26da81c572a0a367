import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { DialogButtons } from "../ui/dialog";
import { Sentence } from "../ui/sentence";
import { useDebounced } from "../ui/use-debounced";
import { useAction } from "../use-action";
import { saveTargetAction } from "./actions";
import { FolderFindings } from "./folder-findings";
import type { TargetFormProps } from "./form-props";
import { HostsField } from "./hosts-field";
import { folderQuery, suggestionQuery } from "./queries";

type Props = TargetFormProps & { kind: "folder" | "home" };

export function FolderForm({ kind, saved, submit, onSaved }: Props): ReactNode {
  const suggested = useQuery({ ...suggestionQuery, enabled: kind === "folder" && !saved }).data;
  const [typed, setTyped] = useState(kind === "home" ? "~" : saved?.address);
  const [name, setName] = useState(saved?.name ?? "");
  const [chosen, setChosen] = useState<AnyFormatId[] | undefined>(saved?.hosts);
  const [create, setCreate] = useState(false);
  const address = typed ?? suggested ?? "";
  const settled = useDebounced(address.trim(), 200);
  const inspection = useQuery({ ...folderQuery(settled), enabled: settled !== "" });
  const folder = settled && !inspection.error ? inspection.data : undefined;
  const queryClient = useQueryClient();
  const save = useAction(saveTargetAction, { inlineError: true, onDone: onSaved });

  /** Enter may come before the folder has been looked at, and its hosts must not be missed. */
  async function saveFolder(): Promise<void> {
    const found = await queryClient.fetchQuery(folderQuery(address.trim())).catch(() => null);
    const hosts = chosen ?? found?.signs.map(({ host }) => host);
    save.mutate({ id: saved?.id, name, kind, address, hosts, create });
  }

  return (
    <form
      className="flex flex-col gap-4"
      onChange={() => save.isError && save.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        void saveFolder();
      }}
    >
      <div className="flex flex-col gap-1.5">
        {kind === "folder" && (
          <TextField
            name="address"
            label="Folder"
            hint={hintFor(saved?.installed, address === suggested)}
            placeholder="~/code/my-project"
            className="font-mono text-xs"
            required
            autoFocus={!saved}
            readOnly={Boolean(saved?.installed)}
            value={address}
            onChange={setTyped}
          />
        )}
        <div
          aria-live="polite"
          className="wrap-anywhere flex min-h-4 flex-col gap-1.5 text-muted text-xs"
        >
          {inspection.error && (
            <p>
              <Sentence text={inspection.error.message} />
            </p>
          )}
          {folder && <FolderFindings folder={folder} own={saved?.name} typed={settled} />}
        </div>
        {folder?.exists === false && (
          <label className="flex items-center gap-2">
            <input type="checkbox" checked={create} onChange={() => setCreate(!create)} />
            Create it
          </label>
        )}
      </div>
      <HostsField
        isHome={(folder?.kind ?? kind) === "home"}
        value={chosen ?? folder?.signs.map(({ host }) => host) ?? []}
        onChange={setChosen}
      />
      <TextField
        name="name"
        label="Name"
        hint="For its page and for --target"
        placeholder={folder?.name}
        value={name}
        onChange={setName}
      />
      {save.error && (
        <Callout tone="bad">
          <Sentence text={save.error.message} />
        </Callout>
      )}
      <DialogButtons>
        <Button type="submit" tone="primary" busy={save.isPending}>
          {submit}
        </Button>
      </DialogButtons>
    </form>
  );
}

function hintFor(installed: number | undefined, isSuggested: boolean): string {
  if (installed) return "Fixed while anything is installed";
  return isSuggested ? "The repository that Muster was started in" : "The project's root";
}
