import { type ReactNode, useState } from "react";
import type { DataSource } from "@/lib/catalog/data-source";
import { TextAreaField, TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Dialog, DialogButtons } from "../ui/dialog";
import { useAction } from "../use-action";
import { saveDataSourceAction } from "./actions";
import { FailureCallout } from "./failure-callout";

export interface SavedSource {
  name: string;
  revision: number;
  content: DataSource;
}

interface Props {
  saved: SavedSource | undefined;
  onClose: () => void;
}

export function SourceDialog({ saved, onClose }: Props): ReactNode {
  const [base] = useState(saved && { name: saved.name, revision: saved.revision });
  const [title, setTitle] = useState(saved?.content.title ?? "");
  const [description, setDescription] = useState(saved?.content.description ?? "");
  const [hosts, setHosts] = useState(saved?.content.hosts.join(", ") ?? "");
  const saving = useAction(saveDataSourceAction, { onDone: onClose, inlineError: true });
  return (
    <Dialog
      title={saved ? `Edit ${saved.content.title}` : "Register a data source"}
      description="Skills and tools may read a registered source without a warning."
      onClose={onClose}
    >
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          const source = { title, description, hosts: hosts.match(/[^\s,;，]+/g) ?? [] };
          saving.mutate({ source, base });
        }}
      >
        <TextField name="title" label="Name" required value={title} onChange={setTitle} />
        <TextAreaField
          name="holds"
          label="What it holds"
          value={description}
          onChange={setDescription}
        />
        <TextField
          name="hosts"
          label="Hosts"
          hint="With commas between. Each covers its subdomains."
          placeholder="data.example.com"
          value={hosts}
          onChange={setHosts}
        />
        <FailureCallout text={saving.error?.message} />
        <DialogButtons>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone="primary" busy={saving.isPending}>
            {saved ? "Save" : "Register"}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
