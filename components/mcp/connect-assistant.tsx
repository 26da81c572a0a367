"use client";

import type { ReactNode } from "react";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import type { AssistantId, Connection } from "@/lib/ship/formula-config/assistants";
import { Field } from "../fields/field";
import { CodeBlock } from "../ui/code-block";
import { Select } from "../ui/select";
import { useUrlText } from "../ui/use-url-choice";

interface Props {
  connections: readonly (Connection & { id: AssistantId })[];
}

export function ConnectAssistant({ connections }: Props): ReactNode {
  const [chosen, choose] = useUrlText("assistant", connections[0]?.id);
  const connection = connections.find(({ id }) => id === chosen) ?? connections[0];
  if (!connection) return null;
  const { id, file, text } = connection;
  const options = connections.map(({ id }) => ({ value: id, label: FORMAT_LABELS[id] }));
  return (
    <div className="flex flex-col gap-3">
      <div className="max-w-60">
        <Field name="assistant" label="Assistant">
          {(control) => <Select {...control} options={options} value={id} onChange={choose} />}
        </Field>
      </div>
      <CodeBlock title={file ? `Add to ${file}` : "Run in a terminal"} text={text} />
    </div>
  );
}
