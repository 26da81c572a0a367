import { memo, type ReactNode, useState } from "react";
import type { Agent, AgentChange, TriggerCase } from "@/lib/agent/agent";
import type { FormatId } from "@/lib/formats/format-id";
import { AssistButtons } from "../assist/assist-buttons";
import { ChipsField } from "../fields/chips-field";
import { ColorField, DivisionField, ModelField, TargetsField } from "../fields/choice-fields";
import { RowsField } from "../fields/rows-field";
import { TextArea, TextAreaField, TextField } from "../fields/text-field";
import { ToolsField } from "../fields/tools-field";
import { AgentNeeds } from "../gaps/agent-needs";
import { useStable } from "../ui/use-stable";

interface Props {
  agent: Agent;
  targets: FormatId[];
  onChange: (change: AgentChange) => void;
}

type FieldsProps = Omit<Props, "agent"> & { agent: Omit<Agent, "prompt" | "answers"> };

// One element, so that no keystroke renders it again.
const ASSIST_BUTTONS = <AssistButtons kinds={["rewrite", "sharpen", "cases"]} />;

export function AgentForm({ agent, targets, onChange }: Props): ReactNode {
  const { prompt, answers: _, ...rest } = agent;
  const fields = useStable({ agent: rest, targets });
  return (
    <>
      <HostFields {...fields} onChange={onChange} />
      <div className="flex flex-col gap-2">
        <PromptField value={prompt} onChange={onChange} />
        {ASSIST_BUTTONS}
      </div>
      <StudioFields {...fields} onChange={onChange} />
      <AgentNeeds agent={agent} onChange={onChange} />
    </>
  );
}

const HostFields = memo(function HostFields({ agent, onChange }: FieldsProps): ReactNode {
  return (
    <>
      <TextField
        name="name"
        label="Name"
        value={agent.name}
        onChange={(name) => onChange({ name: name.trim() })}
      />
      <TextAreaField
        name="description"
        label="Description"
        hint="The host reads this to decide who gets the work."
        className="min-h-14"
        value={agent.description}
        onChange={(description) => onChange({ description: description.trim() })}
      />
      <ToolsField value={agent.tools} onChange={(tools) => onChange({ tools })} />
      <div className="grid @md:grid-cols-2 gap-6 gap-x-4">
        <ModelField value={agent.model} onChange={(model) => onChange({ model })} />
        <ColorField value={agent.color} onChange={(color) => onChange({ color })} />
      </div>
    </>
  );
});

const PromptField = memo(function PromptField({
  value,
  onChange,
}: Pick<Props, "onChange"> & { value: string }): ReactNode {
  return (
    <TextAreaField
      name="prompt"
      label="Prompt"
      hint="Markdown."
      rows={22}
      spellCheck={false}
      className="font-mono text-xs/5"
      value={value}
      onChange={(prompt) => onChange({ prompt: prompt.trimEnd() })}
    />
  );
});

const StudioFields = memo(function StudioFields({
  agent,
  targets,
  onChange,
}: FieldsProps): ReactNode {
  const [showsMore, setShowsMore] = useState(false);
  return (
    <>
      <TargetsField value={targets} onChange={(next) => onChange({ targets: next })} />
      <div className="grid @md:grid-cols-2 gap-6 gap-x-4">
        <DivisionField value={agent.division} onChange={(division) => onChange({ division })} />
        <ChipsField
          name="tags"
          label="Tags"
          placeholder="code-review"
          value={agent.tags}
          onChange={(tags) => onChange({ tags })}
        />
      </div>
      <details onToggle={({ currentTarget }) => setShowsMore(currentTarget.open)}>
        <summary className="font-semibold">Skills, soul, dependencies and cases</summary>
        {showsMore && <RarerFields agent={agent} onChange={onChange} />}
      </details>
    </>
  );
});

function RarerFields({ agent, onChange }: Omit<FieldsProps, "targets">): ReactNode {
  const { dependencies, triggerCases } = agent;
  const cases = (shouldTrigger: boolean) => ({
    value: triggerCases.filter((each) => each.shouldTrigger === shouldTrigger),
    blank: () => ({ id: crypto.randomUUID(), prompt: "", shouldTrigger, confirmed: false }),
    onChange(changed: TriggerCase[]): void {
      const others = triggerCases.filter((each) => each.shouldTrigger !== shouldTrigger);
      onChange({ triggerCases: shouldTrigger ? [...changed, ...others] : [...others, ...changed] });
    },
    children: (row: TriggerCase, change: (row: TriggerCase) => void, rowLabel: string) => (
      <TextArea
        aria-label={rowLabel}
        value={row.prompt}
        onChange={(prompt) => change({ ...row, prompt, confirmed: prompt.trim() !== "" })}
      />
    ),
  });
  return (
    <div className="mt-2 flex flex-col gap-6">
      <p className="text-muted">
        What the file's format cannot hold is kept beside it, and goes into every version.
      </p>
      <ChipsField
        name="skills"
        label="Skills"
        hint="Loaded when it starts."
        value={agent.skills}
        onChange={(skills) => onChange({ skills })}
      />
      <TextAreaField
        name="soul"
        label="Soul"
        hint="How it thinks and talks, for hosts that keep this apart."
        value={agent.soul}
        onChange={(soul) => onChange({ soul })}
      />
      <ChipsField
        name="dependencies"
        label="Upstream agents"
        value={dependencies.upstream}
        onChange={(upstream) => onChange({ dependencies: { ...dependencies, upstream } })}
      />
      <ChipsField
        name="downstream"
        label="Downstream agents"
        value={dependencies.downstream}
        onChange={(downstream) => onChange({ dependencies: { ...dependencies, downstream } })}
      />
      <RowsField name="triggerCases" label="Prompts it should get" noun="prompt" {...cases(true)} />
      <RowsField
        name="otherCases"
        label="Prompts it should not get"
        noun="counter-example"
        {...cases(false)}
      />
    </div>
  );
}
