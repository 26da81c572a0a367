"use client";

import { FlaskConical, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { makeAssertion, titleOf } from "@/lib/behaviour/describe-assertion";
import { casesFailure } from "@/lib/behaviour/with-cases";
import { designPath } from "@/lib/design/design-kind";
import { describeFailure } from "@/lib/result";
import { SuggestCases } from "../assist/suggest-cases";
import { useDraft, useOpenDesign } from "../editor/draft-provider";
import { useIsLocked } from "../editor/use-is-locked";
import { Button, ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { EmptyState, TabPage } from "../ui/page";
import { Sentence } from "../ui/sentence";
import { toast } from "../ui/toast";
import { useUrlText } from "../ui/use-url-choice";
import { CaseForm } from "./case-form";
import { CaseList } from "./case-list";
import { DownloadCases } from "./download-cases";
import { ImportCases } from "./import-cases";
import { ProposedCases } from "./proposed-cases";
import { useCases } from "./use-cases";

export function CasesTab(): ReactNode {
  const { design } = useOpenDesign();
  const failure = casesFailure(useDraft("content"));
  const source = (
    <ButtonLink size="small" href={designPath(design, "?view=source")}>
      Open the source
    </ButtonLink>
  );
  return (
    <TabPage>
      {failure ? (
        <Callout tone="bad" action={source}>
          <Sentence text={describeFailure(failure)} /> The cases wait until the file can be read.
        </Callout>
      ) : (
        <>
          <Cases />
          <SuggestCases />
        </>
      )}
    </TabPage>
  );
}

function Cases(): ReactNode {
  const { cases, computedOutputs, edit } = useCases();
  const isLocked = useIsLocked();
  const [wanted, select] = useUrlText("case");
  // A case that was only just made gets the cursor, and no errors for being blank.
  const [fresh, setFresh] = useState<string | null>(null);
  const found = cases.find(({ id }) => id === wanted);
  const shown = found ?? cases[0];

  function add(behaviourCase: Omit<BehaviourCase, "id">, after?: BehaviourCase): void {
    const id = `case-${Math.random().toString(36).slice(2, 9)}`;
    const at = after ? cases.indexOf(after) + 1 : cases.length;
    edit((before) => before.toSpliced(at, 0, { ...behaviourCase, id }));
    setFresh(id);
    select(id);
  }

  function remove(removed: BehaviourCase): void {
    const at = cases.indexOf(removed);
    const others = (all: BehaviourCase[]) => all.filter(({ id }) => id !== removed.id);
    edit(others);
    select((cases[at + 1] ?? cases[at - 1])?.id ?? "");
    function undo(): void {
      edit((before) => others(before).toSpliced(at, 0, removed));
    }
    toast(`Removed “${titleOf(removed)}”.`, { action: { label: "Undo", onClick: undo } });
  }

  const adding = !isLocked && (
    <>
      <Button onClick={() => add({ input: "", assertions: [makeAssertion("contains")] })}>
        <Plus /> Add a case
      </Button>
      <ImportCases />
    </>
  );
  if (!shown) {
    return (
      <>
        <EmptyState
          icon={FlaskConical}
          title="No behaviour cases yet"
          text="A case is an input, and what must hold of the answer. Each version is tested on the cases that it was built with."
        >
          {adding}
        </EmptyState>
        {!isLocked && <ProposedCases />}
      </>
    );
  }

  const traced = computedOutputs.map(({ label }) => `\`${label}\``).join(", ");
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="min-w-0 flex-1 basis-72 text-muted">
          Each version is tested on these cases. An answer that gives away a secret is rejected
          {traced && (
            <Sentence text={`, and so is one whose ${traced} did not come from its tool`} />
          )}
          .
        </p>
        <div className="flex flex-wrap gap-2">
          {adding}
          <DownloadCases cases={cases} />
        </div>
      </div>
      {wanted && !found && (
        <Callout tone="warn">The draft no longer has the case that this link names.</Callout>
      )}
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,22rem)_minmax(0,1fr)]">
        <CaseList cases={cases} outputs={computedOutputs} selected={shown.id} onSelect={select} />
        <div className="flex min-w-0 flex-col gap-5">
          <CaseForm
            key={shown.id}
            behaviourCase={shown}
            isFresh={fresh === shown.id}
            onDuplicate={() => add({ ...shown, name: `${titleOf(shown)} (copy)` }, shown)}
            onRemove={() => remove(shown)}
          />
          {!isLocked && <ProposedCases />}
        </div>
      </div>
    </>
  );
}
