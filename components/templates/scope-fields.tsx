import type { ReactNode } from "react";
import type { Scope, Template } from "@/lib/catalog/template/template";
import { Field } from "../fields/field";
import { TextField } from "../fields/text-field";
import { Select } from "../ui/select";
import { OWNER_OPTIONS } from "./library";

interface Props extends Pick<Template, "scope" | "agent"> {
  onChange: (change: Partial<Template>) => void;
}

export function ScopeFields({ scope, agent, onChange }: Props): ReactNode {
  const workflow = "workflow" in scope ? scope.workflow : "";
  const blanks: Record<Scope["owner"], Scope> = {
    system: { owner: "system", preference: "" },
    user: { owner: "user", user: "" },
    workflow: { owner: "workflow", workflow },
    step: { owner: "step", workflow, step: "" },
  };
  return (
    <div className="grid @md:grid-cols-2 gap-4">
      <Field
        name="scope"
        label="Applies to"
        hint={scope.owner === "user" ? "Whoever makes it." : undefined}
      >
        {(control) => (
          <Select
            {...control}
            value={scope.owner}
            options={OWNER_OPTIONS}
            onChange={(owner) => onChange({ scope: blanks[owner] })}
          />
        )}
      </Field>
      {scope.owner === "system" && (
        <TextField
          name="preference"
          label="Preference"
          placeholder="None: the neutral one"
          value={scope.preference}
          onChange={(preference) => onChange({ scope: { ...scope, preference } })}
        />
      )}
      {"workflow" in scope && (
        <TextField
          name="workflow"
          label="Workflow"
          required
          value={scope.workflow}
          onChange={(typed) => onChange({ scope: { ...scope, workflow: typed } })}
        />
      )}
      {scope.owner === "step" && (
        <TextField
          name="step"
          label="Step"
          hint="The member or agent that takes it."
          required
          value={scope.step}
          onChange={(step) => onChange({ scope: { ...scope, step } })}
        />
      )}
      <TextField
        name="agent"
        label="Only for the agent"
        placeholder="Any"
        value={agent}
        onChange={(typed) => onChange({ agent: typed })}
      />
    </div>
  );
}
