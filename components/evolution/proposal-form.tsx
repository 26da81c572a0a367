import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { ListedCluster } from "@/lib/server/history/list-clusters";
import { FieldGroup } from "../fields/field";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import { useAction } from "../use-action";
import { proposeRoleAction } from "./actions";

interface Props {
  cluster: ListedCluster;
  proposal: NonNullable<ListedCluster["proposal"]>;
}

export function ProposalForm({ cluster: { id, cases }, proposal }: Props): ReactNode {
  const router = useRouter();
  const [name, setName] = useState(proposal.name);
  const [struck, setStruck] = useState<readonly string[]>([]);
  const propose = useAction(proposeRoleAction, {
    inlineError: true,
    onDone: ({ slug }) => router.push(`/agents/${slug}/routing`),
  });
  const confirmed = [...cases.positive, ...cases.negative].filter((one) => !struck.includes(one));

  const choices = (prompts: readonly string[]): ReactNode =>
    prompts.map((prompt) => (
      <label key={prompt} className="wrap-anywhere flex items-start gap-2 py-0.5">
        <input
          type="checkbox"
          className="mt-1 shrink-0"
          checked={!struck.includes(prompt)}
          onChange={({ target }) =>
            setStruck(target.checked ? struck.filter((one) => one !== prompt) : [...struck, prompt])
          }
        />
        <span dir="auto">{prompt}</span>
      </label>
    ));
  return (
    <Panel title="Propose the role">
      <form
        className="flex flex-col gap-4 p-3.5"
        onSubmit={(event) => {
          event.preventDefault();
          propose.mutate({ cluster: id, name, confirmed });
        }}
      >
        <TextField name="name" label="Name" required value={name} onChange={setName} />
        <FieldGroup name="description" label="Description" hint="You can reword it in the draft.">
          <p dir="auto" className="wrap-anywhere">
            {proposal.description}
          </p>
        </FieldGroup>
        <div className="grid gap-4 md:grid-cols-2">
          <FieldGroup name="shouldGet" label="It should get">
            {choices(cases.positive)}
          </FieldGroup>
          <FieldGroup name="shouldNotGet" label="It should not get">
            {choices(cases.negative)}
          </FieldGroup>
        </div>
        {propose.error && (
          <Callout tone="bad">
            <Sentence text={propose.error.message} />
          </Callout>
        )}
        <div className="flex flex-wrap items-center gap-3">
          <Button type="submit" tone="primary" busy={propose.isPending}>
            Confirm and make the draft
          </Button>
          <p className="flex-1 basis-56 text-muted text-xs">
            The ticked prompts become its cases. It gets no work until it passes the gates.
          </p>
        </div>
      </form>
    </Panel>
  );
}
