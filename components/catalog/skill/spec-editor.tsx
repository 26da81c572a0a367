"use client";

import { Download } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { z } from "zod";
import type { DataSource } from "@/lib/catalog/data-source";
import { namesIn, OUTSIDE_TRADE_OFF, outsideSources } from "@/lib/catalog/provenance";
import { provenanceOfSpec, type SkillSpec, skillFileOf } from "@/lib/catalog/skill-spec";
import { pathAfter } from "@/lib/catalog/tool-request";
import { slugify } from "@/lib/text/slugify";
import { useMe } from "../../account/me";
import { downloadFile } from "../../export/download";
import { ChipsField } from "../../fields/chips-field";
import { Button } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { CodeBlock } from "../../ui/code-block";
import { useAction } from "../../use-action";
import { saveSkillSpecAction } from "../actions";
import { FailureCallout } from "../failure-callout";
import { MakingPage } from "../making-page";
import { useToolRequest } from "../use-tool-request";
import { useUnsaved } from "../use-unsaved";
import { SpecFields } from "./spec-fields";

const text = z.string();
const values = z.array(z.object({ name: text, description: text }));
/** A spec's shape, with none of its demands, for one that is half written. */
const typedSchema: z.ZodType<SkillSpec> = z.object({
  name: text,
  description: text,
  inputs: values,
  outputs: values,
  examples: z.array(z.object({ given: text, expected: text })),
  dataSource: text,
});

interface Props {
  saved?: { name: string; revision: number; content: SkillSpec };
  sources: DataSource[];
}

export function SpecEditor({ saved, sources }: Props): ReactNode {
  const router = useRouter();
  const mayEdit = useMe().may("edit");
  const request = useToolRequest();
  const start = saved?.content ?? {
    name: slugify(request.name.replace(/^skill:/, "")),
    description: request.purpose,
    inputs: [],
    outputs: request.outputs.map((name) => ({ name, description: "" })),
    examples: [],
    dataSource: "",
  };
  const key = saved ? `spec:${saved.name}` : `new-spec:${request.name}`;
  const unsaved = useUnsaved(key, typedSchema, { value: start, revision: saved?.revision ?? 0 });
  const { value: spec, revision, change } = unsaved;
  const outside = outsideSources(spec.dataSource, sources).join(", ");
  const [accepted, setAccepted] = useState(outsideSources(start.dataSource, sources).join(", "));
  const acceptsOutside = outside === "" || outside === accepted;
  const { undeclared } = provenanceOfSpec(spec, sources);
  const isAllowed = acceptsOutside && undeclared.length === 0;
  const file = { path: "SKILL.md", text: skillFileOf(spec), encoding: "utf-8" } as const;
  const saving = useAction(saveSkillSpecAction, {
    inlineError: true,
    onDone({ id }) {
      unsaved.discard();
      router.push(pathAfter(request, id));
    },
  });

  return (
    <MakingPage
      title={saved ? `Spec of ${saved.name}` : "Write a skill's spec"}
      lead="A spec says what a skill must do. It can be bound only once the skill itself is written and installed."
    >
      {unsaved.notice}
      <div className="grid items-start gap-6 lg:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-4">
          <SpecFields spec={spec} isNew={!saved} onChange={change} />
          <ChipsField
            name="dataSource"
            label="Data sources"
            hint={`Empty if it reads only its inputs. Registered: ${sources.map(({ title }) => title).join(", ") || "none"}.`}
            suggestions={sources.map(({ title }) => title)}
            value={namesIn(spec.dataSource)}
            onChange={(names) => change({ ...spec, dataSource: names.join(", ") })}
          />
          {undeclared.length > 0 && (
            <Callout tone="bad">
              It reaches {undeclared.join(", ")}. Name that as a data source.
            </Callout>
          )}
          {outside && (
            <Callout tone="warn">
              <strong>Not registered: {outside}.</strong> {OUTSIDE_TRADE_OFF}
              <label className="mt-2 flex items-center gap-2 font-medium">
                <input
                  type="checkbox"
                  checked={acceptsOutside}
                  onChange={({ target }) => setAccepted(target.checked ? outside : "")}
                />
                Use an outside source all the same
              </label>
            </Callout>
          )}
          <FailureCallout text={saving.error?.message} />
          <div className="flex flex-wrap gap-2">
            {mayEdit && (
              <Button
                tone="primary"
                busy={saving.isPending}
                disabled={!isAllowed}
                onClick={() => saving.mutate({ spec, revision, acceptsOutside })}
              >
                {request.back ? "Save and go back" : "Save"}
              </Button>
            )}
            <Button disabled={!isAllowed} onClick={() => downloadFile(file)}>
              <Download /> Download SKILL.md
            </Button>
            {unsaved.isChanged && <Button onClick={unsaved.discard}>Discard changes</Button>}
          </div>
        </div>
        <CodeBlock title="SKILL.md" text={file.text} />
      </div>
    </MakingPage>
  );
}
