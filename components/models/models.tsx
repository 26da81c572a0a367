"use client";

import { Cpu, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { plural } from "@/lib/text/plural";
import { useMe } from "../account/me";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { EmptyState } from "../ui/page";
import { Panel } from "../ui/panel";
import { ModelDialog } from "./model-dialog";
import { ModelRow } from "./model-row";
import type { ModelList, SavedModel } from "./queries";

const WHAT_FOR =
  "Muster works without one. With one, it also runs behaviour cases and drafts text.";

export function Models({ models, defaultLabel, policy }: ModelList): ReactNode {
  const { may } = useMe();
  const [editing, setEditing] = useState<SavedModel | "new" | null>(null);
  if (!may("administer")) return <DefaultOnly label={defaultLabel} />;
  const add = (size: "small" | "normal"): ReactNode => (
    <Button size={size} tone="primary" onClick={() => setEditing("new")}>
      <Plus className="size-3.5" /> Add a model
    </Button>
  );
  return (
    <>
      {models.length === 0 ? (
        <EmptyState
          icon={Cpu}
          title="No model yet"
          text={`${WHAT_FOR} Use Anthropic, OpenAI, or a server of your own such as Ollama.`}
        >
          {add("normal")}
        </EmptyState>
      ) : (
        <>
          {defaultLabel === null && (
            <Callout tone="warn">
              None of these is the default, so Muster uses none of them.
            </Callout>
          )}
          <Panel title={plural(models.length, "model")} aside={add("small")}>
            <ul className="divide-y">
              {models.map((model) => (
                // A test's report is of the settings as they were, so a change starts the row afresh.
                <ModelRow
                  key={JSON.stringify({ ...model, isDefault: null })}
                  model={model}
                  policy={policy}
                  onEdit={() => setEditing(model)}
                />
              ))}
            </ul>
          </Panel>
          <p className="text-muted text-xs">
            Tests, debug runs and drafts send prompts, inputs and tool results to the default.{" "}
            <Link href="/settings/policy" className="link">
              Policy
            </Link>{" "}
            says whether publishing needs a real-data test.
          </p>
        </>
      )}
      {editing && (
        <ModelDialog
          saved={editing === "new" ? null : editing}
          hasDefault={defaultLabel !== null}
          policy={policy}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}

function DefaultOnly({ label }: { label: string | null }): ReactNode {
  if (label === null)
    return (
      <EmptyState icon={Cpu} title="No default model" text={`${WHAT_FOR} An owner can set one.`} />
    );
  return (
    <Panel title="Default model">
      <div className="px-3.5 py-3">
        <p className="wrap-anywhere font-medium">{label}</p>
        <p className="text-muted">
          Tests, debug runs and drafts use it. Only an owner can change it.
        </p>
      </div>
    </Panel>
  );
}
