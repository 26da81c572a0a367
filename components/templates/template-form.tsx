"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { z } from "zod";
import { BUILT_IN_VARIABLES, renderTemplate, variablesOf } from "@/lib/catalog/template/render";
import {
  blankTemplate,
  PART_TITLES,
  PARTS,
  type PartName,
  type StoredTemplate,
  type Template,
  templateSchema,
} from "@/lib/catalog/template/template";
import { code, listOf } from "@/lib/rules/wording";
import { useMe } from "../account/me";
import { TextAreaField, TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { CodeBlock } from "../ui/code-block";
import { Page, PageHeader } from "../ui/page";
import { Segmented } from "../ui/segmented";
import { Sentence } from "../ui/sentence";
import { toast } from "../ui/toast";
import { useKeptState } from "../ui/use-kept-state";
import { useAction } from "../use-action";
import { archiveTemplateAction, saveTemplateAction } from "./actions";
import { ScopeFields } from "./scope-fields";

const HINTS: Partial<Record<PartName, string>> = {
  system: "{{prompt}} is the agent's own.",
  user: "Wraps each {{input}} in runs here. It is never exported.",
};

/** Unsaved text outlives a reload, and remembers which revision it was made from. */
const unsavedSchema = z.object({ template: templateSchema, revision: z.number() });

export function TemplateForm({ stored }: { stored: StoredTemplate | null }): ReactNode {
  const router = useRouter();
  const mayEdit = useMe().may("edit");
  const [unsaved, setUnsaved] = useKeptState(
    `muster:template:${stored?.id ?? "new"}`,
    unsavedSchema,
  );
  const template = unsaved?.template ?? stored ?? blankTemplate();
  const revision = unsaved?.revision ?? stored?.revision ?? 0;
  const change = (fields: Partial<Template>) =>
    setUnsaved({ template: { ...template, ...fields }, revision });
  const save = useAction(saveTemplateAction, {
    inlineError: true,
    onDone(_, { template: { name } }) {
      toast.success(`Saved ${name}. Versions that were built with it stay as they are.`);
      router.push("/templates");
      setUnsaved(null);
    },
  });
  const archive = useAction(archiveTemplateAction, {
    onDone({ name }, { id }) {
      const undo = () =>
        archiveTemplateAction({ id, archived: false }).then(() => router.refresh());
      toast(`Archived ${name}.`, { action: { label: "Undo", onClick: undo }, duration: 12_000 });
      router.push("/templates");
    },
  });

  return (
    <Page>
      <PageHeader
        title={stored?.name ?? "New template"}
        lead={stored && `Revision ${stored.revision}.`}
      />
      <div className="grid items-start gap-6 lg:grid-cols-2">
        <form
          action={() =>
            save.mutate({ template, base: stored ? { id: stored.id, revision } : undefined })
          }
        >
          <fieldset disabled={!mayEdit} className="@container flex min-w-0 flex-col gap-4">
            <TextField
              name="name"
              label="Name"
              required
              value={template.name}
              onChange={(name) => change({ name })}
            />
            <TextField
              name="description"
              label="What it is for"
              value={template.description}
              onChange={(description) => change({ description })}
            />
            <ScopeFields {...template} onChange={change} />
            {PARTS.map((part) => (
              <TextAreaField
                key={part}
                name={part}
                label={PART_TITLES[part]}
                hint={HINTS[part]}
                className="min-h-14 font-mono text-xs/5"
                value={template.parts[part]}
                onChange={(text) => change({ parts: { ...template.parts, [part]: text } })}
              />
            ))}
            {save.error && <Callout tone="bad">{save.error.message}</Callout>}
            <div className="flex flex-wrap items-center gap-2">
              <Segmented
                label="Status"
                value={template.status}
                options={[
                  { value: "draft", label: "Draft" },
                  { value: "active", label: "Active" },
                ]}
                onChange={(status) => change({ status })}
              />
              <span className="flex-1" />
              {stored && (
                <Button
                  tone="quiet"
                  onClick={() => archive.mutate({ id: stored.id, archived: true })}
                >
                  Archive
                </Button>
              )}
              {unsaved && (
                <Button tone="quiet" onClick={() => setUnsaved(null)}>
                  Discard changes
                </Button>
              )}
              {stored && <Button onClick={() => save.mutate({ template })}>Save a copy</Button>}
              <Button type="submit" tone="primary" busy={save.isPending}>
                Save
              </Button>
            </div>
          </fieldset>
        </form>
        <Preview {...template} />
      </div>
    </Page>
  );
}

function Preview(template: Template): ReactNode {
  const { prompt, user } = renderTemplate(template, new Map());
  const wanted = variablesOf(template).filter((name) => !BUILT_IN_VARIABLES.includes(name));
  return (
    <div className="flex min-w-0 flex-col gap-4 lg:sticky lg:top-4">
      {!/\{\{\s*prompt\s*\}\}/.test(prompt) && (
        <Callout tone="warn">
          <Sentence text="Without `{{prompt}}`, this takes the place of the agent's own prompt." />
        </Callout>
      )}
      <CodeBlock title="The prompt that it gives" text={prompt} />
      {user.length > 0 && <CodeBlock title="Each input, in a run" text={user.join("{{input}}")} />}
      <p className="text-muted text-xs">
        <Sentence
          text={`Every design fills \`prompt\`, \`name\` and \`description\`. ${wanted.length > 0 ? `It must also give ${listOf(wanted.map(code))}.` : "Any other `{{variable}}` is for the design to give."} Write \`\\{{x}}\` for braces that are meant for the model.`}
        />
      </p>
    </div>
  );
}
