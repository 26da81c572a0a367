import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { DIVISIONS } from "@/lib/agent/vocabulary";
import { plural } from "@/lib/text/plural";
import { ChipsField } from "../fields/chips-field";
import { Field } from "../fields/field";
import { useStartJob } from "../job/use-start-job";
import { tagsQuery } from "../library/queries";
import { Button } from "../ui/button";
import { Dialog, DialogButtons } from "../ui/dialog";
import { Select } from "../ui/select";
import { startEditsAction } from "./actions";

const DIVISION_OPTIONS = [
  { value: "keep", label: "Keep each one's" },
  { value: "none", label: "None" },
  ...DIVISIONS.map((division) => ({ value: division, label: division })),
];

export function LabelDialog({
  slugs,
  onClose,
}: {
  slugs: string[];
  onClose: () => void;
}): ReactNode {
  const { data: tags } = useQuery(tagsQuery);
  const [add, setAdd] = useState<string[]>([]);
  const [remove, setRemove] = useState<string[]>([]);
  const [chosen, setChosen] = useState("keep");
  const start = useStartJob(startEditsAction);
  const division = chosen === "none" ? null : chosen;
  const edit = { kind: "label", add, remove, ...(chosen !== "keep" && { division }) } as const;

  return (
    <Dialog
      title={`Label ${plural(slugs.length, "agent")}`}
      description="The library's filters follow at once. Labels are part of the draft, and go live with its next version."
      onClose={onClose}
    >
      <ChipsField name="add" label="Add tags" value={add} suggestions={tags} onChange={setAdd} />
      <ChipsField
        name="remove"
        label="Remove tags"
        value={remove}
        suggestions={tags}
        onChange={setRemove}
      />
      <Field name="division" label="Division">
        {(control) => (
          <Select {...control} options={DIVISION_OPTIONS} value={chosen} onChange={setChosen} />
        )}
      </Field>
      <DialogButtons>
        {/* Never disabled: a tag that is still being typed is only added as the box is left. */}
        <Button
          tone="primary"
          busy={start.isPending}
          onClick={() => start.mutate({ edits: slugs.map((slug) => ({ slug, edit })) })}
        >
          Apply labels
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
