"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { checkFormula } from "@/lib/catalog/formula/check-formula";
import type { Formula } from "@/lib/catalog/formula/formula";
import { pathAfter } from "@/lib/catalog/tool-request";
import { useMe } from "../../account/me";
import { Button } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Sentence } from "../../ui/sentence";
import { toast } from "../../ui/toast";
import { useAction } from "../../use-action";
import { saveFormulaAction } from "../actions";
import { FailureCallout } from "../failure-callout";
import { editPath } from "../kinds";
import { MakingPage } from "../making-page";
import { useToolRequest } from "../use-tool-request";
import { useUnsaved } from "../use-unsaved";
import { LiveWarning } from "../user-list";
import { DefinitionFields } from "./definition-fields";
import { ExampleCard } from "./example-card";
import { FunctionReference } from "./function-reference";
import { formulaOf, sheetFor, sheetOf, sheetSchema } from "./sheet";
import { StarterGallery } from "./starter-gallery";

interface Props {
  /** A built-in one is at revision 0, and is saved as a copy. */
  saved?: { name: string; revision: number; content: Formula };
}

export function FormulaEditor({ saved }: Props): ReactNode {
  const router = useRouter();
  const mayEdit = useMe().may("edit");
  const request = useToolRequest();
  const start = useMemo(
    () => (saved ? sheetOf(saved.content) : sheetFor(request)),
    [saved, request],
  );
  const key = saved ? `formula:${saved.name}` : `new-formula:${request.name}`;
  const unsaved = useUnsaved(key, sheetSchema, { value: start, revision: saved?.revision ?? 0 });
  const { value: sheet, change } = unsaved;
  const check = useMemo(() => checkFormula(formulaOf(sheet)), [sheet]);
  const isBuiltIn = saved?.revision === 0;
  const base = saved && !isBuiltIn ? { name: saved.name, revision: unsaved.revision } : undefined;
  const isBlank = sheet.inputs.length === 0 && sheet.outputs.every((row) => row.expression === "");

  const saving = useAction(saveFormulaAction, {
    inlineError: true,
    onDone({ id, name }, { formula }) {
      toast.success(`Saved ${formula.title}.`);
      unsaved.discard();
      if (check.unbindable === null) router.push(pathAfter(request, id));
      else router.replace(editPath("formula", name) + window.location.search);
    },
  });
  const saveLabel = check.unbindable
    ? "Save unfinished"
    : request.back
      ? "Save and go back"
      : "Save";

  return (
    <MakingPage
      title={saved?.content.title ?? "New formula"}
      lead="A tool that does the arithmetic, so that a model never has to."
    >
      {unsaved.notice}
      {base && mayEdit && <LiveWarning of={{ kind: "formula", name: base.name }} />}
      {isBuiltIn && (
        <Callout>This one is built in. Try it here, or save a copy of your own.</Callout>
      )}
      {!saved && isBlank && (
        <StarterGallery
          onChoose={(formula) =>
            change({ ...sheetOf(formula), title: sheet.title || formula.title })
          }
        />
      )}
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]">
        <div className="flex min-w-0 flex-col gap-4">
          <DefinitionFields sheet={sheet} problems={check.problems} onChange={change} />
          <FunctionReference />
        </div>
        <div className="flex min-w-0 flex-col gap-3 lg:sticky lg:top-4">
          <div>
            <h2 className="font-semibold">Worked examples</h2>
            <p className="text-muted text-xs">
              Work each out some other way. It must match to the decimals that you give.
            </p>
          </div>
          {check.examples.map((example, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: an example has no identity but its place
            <ExampleCard key={at} sheet={sheet} at={at} check={example} onChange={change} />
          ))}
          <Button
            size="small"
            tone="quiet"
            className="self-start"
            onClick={() => change({ ...sheet, examples: sheet.examples + 1 })}
          >
            <Plus className="size-3.5" /> Add example
          </Button>
        </div>
      </div>
      <div className="sticky bottom-0 flex flex-col gap-2 border-t bg-surface py-3">
        <FailureCallout text={saving.error?.message} />
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p role="status" className="wrap-anywhere min-w-0 flex-1 basis-56">
            {check.unbindable ? (
              <Sentence text={`It cannot be bound. ${check.unbindable}`} />
            ) : (
              <span className="text-good">Every example passes, so it can be bound.</span>
            )}
          </p>
          {unsaved.isChanged && <Button onClick={unsaved.discard}>Discard changes</Button>}
          {mayEdit && (
            <Button
              tone={check.unbindable ? "plain" : "primary"}
              busy={saving.isPending}
              onClick={() => saving.mutate({ formula: formulaOf(sheet), base })}
            >
              {isBuiltIn ? "Save a copy" : saveLabel}
            </Button>
          )}
        </div>
      </div>
    </MakingPage>
  );
}
