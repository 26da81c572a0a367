import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { aroundChange } from "@/lib/routing/map/around-change";
import type { PairSide } from "@/lib/server/roster/list-overlaps";
import { useMe } from "../account/me";
import { TextDiff } from "../diff/text-diff";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { Sentence } from "../ui/sentence";
import { useDebounced } from "../ui/use-debounced";
import { ClauseEffect } from "./clause-effect";
import { clauseQuery } from "./queries";
import { Waiting } from "./waiting";

interface Props {
  agent: PairSide;
  owner: PairSide;
  isBusy: boolean;
  onAdd: (topic: string) => void;
  onClose: () => void;
}

export function ClauseDialog({ agent, owner, isBusy, onAdd, onClose }: Props): ReactNode {
  const [topic, setTopic] = useState(agent.proposed);
  const mayEdit = useMe().may("edit");
  const clause = { agent: agent.slug, owner: owner.slug, topic: useDebounced(topic, 300) };
  const hasTopic = clause.topic.trim() !== "";
  const tried = useQuery({ ...clauseQuery(clause), enabled: hasTopic });
  const { data, error } = hasTopic ? tried : { data: undefined, error: null };
  const isThere = data !== undefined && data.before === data.after;

  return (
    <Dialog
      wide
      title={`Have ${agent.name} leave work to ${owner.name}`}
      description="The clause goes into its draft. Nothing live changes until that is published."
      onClose={onClose}
    >
      <form action={() => (mayEdit ? onAdd(topic) : undefined)} className="flex flex-col gap-4">
        <TextField
          name="topic"
          label="Topic"
          hint={`The work that belongs to ${owner.name}`}
          required
          value={topic}
          onChange={setTopic}
        />
        {error && <Callout tone="bad">{error.message}</Callout>}
        {hasTopic && !data && !error && <Waiting>Routing both agents' cases…</Waiting>}
        {isThere && <Callout>Its draft already has this clause.</Callout>}
        {data && !isThere && (
          <>
            <TextDiff
              title="Description"
              {...aroundChange(data.before, data.after)}
              labels={["Its draft", "With the clause"]}
            />
            {data.errors.map((message) => (
              <Callout key={message} tone="warn">
                This gives the draft an error. <Sentence text={message} />
              </Callout>
            ))}
            <ClauseEffect {...data} />
          </>
        )}
        <DialogButtons>
          <Button onClick={onClose}>{mayEdit ? "Cancel" : "Done"}</Button>
          {mayEdit && (
            <Button type="submit" tone="primary" busy={isBusy}>
              Add to the draft
            </Button>
          )}
        </DialogButtons>
      </form>
    </Dialog>
  );
}
