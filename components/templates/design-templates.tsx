"use client";

import { FileText } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import {
  applicationsOf,
  templatingOf,
  withTemplating,
} from "@/lib/catalog/template/apply-templates";
import { BUILT_IN_VARIABLES, variablesOf } from "@/lib/catalog/template/render";
import { blankTemplating, SELF, type Templating } from "@/lib/catalog/template/templating";
import { useDraft } from "../editor/draft-provider";
import { useEditDraft } from "../editor/use-edit-content";
import { useIsLocked } from "../editor/use-is-locked";
import { FieldAnnotations, type Note } from "../fields/field";
import { TextAreaField, TextField } from "../fields/text-field";
import { Button, ButtonLink } from "../ui/button";
import { CodeBlock } from "../ui/code-block";
import { EmptyState, TabPage } from "../ui/page";
import { PreferenceField } from "./effect-query";
import type { Library } from "./library";
import { ResolutionPanel } from "./resolution";

/** A design's choice to use templates, and what they would make of its prompts now. */
export function DesignTemplates(library: Library): ReactNode {
  const editDraft = useEditDraft();
  const content = useDraft("content");
  const isLocked = useIsLocked();
  const templating = templatingOf(content);
  const set = (next: Templating | null) => editDraft((before) => withTemplating(before, next));
  if (!templating?.applies) {
    return (
      <EmptyState
        icon={FileText}
        title="It uses no prompt template"
        text="Opt in, and the template in effect is applied in debug runs and whenever a version is built. The draft keeps its own prompt."
      >
        <Button tone="primary" disabled={isLocked} onClick={() => set(blankTemplating())}>
          Use templates
        </Button>
        <ButtonLink href="/templates">Open the library</ButtonLink>
      </EmptyState>
    );
  }

  const change = (fields: Partial<Templating>) => set({ ...templating, ...fields });
  const occasion = { user: library.me, isDebug: false, debugTemplate: "" };
  const applications = applicationsOf(content, templating, library.templates, occasion);
  const used = applications.flatMap(({ resolution: { winner } }) =>
    winner ? variablesOf(winner) : [],
  );
  const { variables } = templating;
  const wanted = new Set([
    ...used.filter((name) => !BUILT_IN_VARIABLES.includes(name)),
    ...variables.map(({ name }) => name),
  ]);
  const notes = applications.flatMap(({ rendered }) => rendered?.unfilled ?? []).map(unfilledNote);
  const fill = (name: string, value: string) =>
    change({
      variables: [
        ...variables.filter((one) => one.name !== name),
        ...(value ? [{ name, value }] : []),
      ],
    });

  return (
    <TabPage>
      <div className="grid items-start gap-6 lg:grid-cols-[1fr_2fr]">
        <fieldset disabled={isLocked} className="flex min-w-0 flex-col gap-4">
          <PreferenceField
            library={library}
            value={templating.preference}
            onChange={(preference) => change({ preference })}
          />
          <TextField
            name="workflow"
            label="Workflow"
            hint="The one that it is built for."
            value={templating.workflow}
            onChange={(workflow) => change({ workflow })}
          />
          <FieldAnnotations value={{ notes }}>
            {[...wanted].sort().map((name) => (
              <TextAreaField
                key={name}
                name={`{{${name}}}`}
                label={`{{${name}}}`}
                value={variables.find((one) => one.name === name)?.value ?? ""}
                onChange={(value) => fill(name, value)}
              />
            ))}
          </FieldAnnotations>
          <p className="text-muted text-xs">
            A version freezes the result. After a template changes, build a new version to take it
            up.
          </p>
          <Button className="self-start" onClick={() => set(null)}>
            Stop using templates
          </Button>
        </fieldset>
        <div className="flex min-w-0 flex-col gap-4">
          {applications.map(({ id, resolution, rendered }) => (
            <Fragment key={id}>
              <ResolutionPanel
                title={id === SELF ? "In effect" : `In effect for ${id}`}
                resolution={resolution}
                users={library.users}
              />
              {rendered && (
                <CodeBlock
                  title={
                    id === SELF ? "The prompt of the next version" : `The next prompt of ${id}`
                  }
                  text={rendered.prompt}
                />
              )}
            </Fragment>
          ))}
        </div>
      </div>
    </TabPage>
  );
}

function unfilledNote(name: string): Note {
  const message = "The template needs a value here.";
  return { field: `{{${name}}}`, severity: "error", message, remedy: "", fix: null };
}
