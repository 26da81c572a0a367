import { type ReactNode, useState } from "react";
import { parseDescription } from "@/lib/routing/description";
import { withClause } from "@/lib/routing/with-clause";
import { TextAreaField, TextField } from "../fields/text-field";
import { Button } from "../ui/button";

interface Props {
  description: string;
  onChange: (description: string) => void;
}

export function DescriptionPanel({ description, onChange }: Props): ReactNode {
  const [topic, setTopic] = useState("");
  const { length } = parseDescription(description).exclusions;
  function exclude(): void {
    if (topic.trim()) onChange(withClause(description, topic.trim(), ""));
    setTopic("");
  }
  return (
    <>
      <TextAreaField
        name="description"
        label="Description"
        hint="A host picks an agent by this alone."
        className="min-h-20"
        value={description}
        onChange={onChange}
      />
      <form className="flex items-end gap-2" action={exclude}>
        <div className="min-w-0 flex-1">
          <TextField
            name="exclusion"
            label="Work to exclude"
            hint={
              length > 0 ? "Joins its DO NOT TRIGGER clause." : "Starts a DO NOT TRIGGER clause."
            }
            value={topic}
            onChange={setTopic}
          />
        </div>
        <Button type="submit">Exclude</Button>
      </form>
    </>
  );
}
