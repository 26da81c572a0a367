"use client";

import type { ReactNode } from "react";
import { resolveTemplate } from "@/lib/catalog/template/resolve";
import { Field } from "../fields/field";
import { TextField } from "../fields/text-field";
import { type Option, Select } from "../ui/select";
import { useUrlText } from "../ui/use-url-choice";
import { type Library, preferencesIn } from "./library";
import { ResolutionPanel } from "./resolution";

/** Answers which template is in effect, for inputs that live in the URL. */
export function EffectQuery(library: Library): ReactNode {
  const { templates, users, me } = library;
  const [agent, setAgent] = useUrlText("agent");
  const [workflow, setWorkflow] = useUrlText("workflow");
  const [step, setStep] = useUrlText("step");
  const [user, setUser] = useUrlText("user", me);
  const [preference, setPreference] = useUrlText("preference");
  const [mode, setMode] = useUrlText("mode", "build");
  const [debugTemplate, setDebugTemplate] = useUrlText("template");
  const situation = {
    agent,
    workflow,
    step: step || agent,
    user,
    preference,
    isDebug: mode === "debug",
    debugTemplate,
  };
  const named = ({ id, name }: { id: string; name: string }) => ({ value: id, label: name });
  const none = { value: "", label: "None" };
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[1fr_2fr]">
      <div className="flex flex-col gap-4">
        <TextField name="agent" label="Agent" value={agent} onChange={setAgent} />
        <TextField name="workflow" label="Workflow" value={workflow} onChange={setWorkflow} />
        <TextField
          name="step"
          label="Step"
          placeholder="The agent's name"
          value={step}
          onChange={setStep}
        />
        <Choice label="User" value={user} options={users.map(named)} onChange={setUser} />
        <PreferenceField library={library} value={preference} onChange={setPreference} />
        <Choice
          label="Occasion"
          value={mode}
          options={[
            { value: "build", label: "Building a version" },
            { value: "debug", label: "A debug run" },
          ]}
          onChange={setMode}
        />
        <Choice
          label="Debug template"
          value={debugTemplate}
          options={[none, ...templates.map(named)]}
          onChange={setDebugTemplate}
        />
      </div>
      <ResolutionPanel
        title="In order of priority"
        resolution={resolveTemplate(templates, situation)}
        users={users}
      />
    </div>
  );
}

interface ChoiceProps {
  value: string;
  onChange: (value: string) => void;
}

export function PreferenceField({
  library,
  ...choice
}: ChoiceProps & { library: Library }): ReactNode {
  const known = new Set(["", ...preferencesIn(library), choice.value]);
  const options = [...known].map((value) => ({ value, label: value || "None" }));
  return <Choice label="Preference" options={options} {...choice} />;
}

function Choice({
  label,
  ...select
}: ChoiceProps & { label: string; options: readonly Option<string>[] }): ReactNode {
  return (
    <Field name={label} label={label}>
      {(control) => <Select {...control} {...select} />}
    </Field>
  );
}
