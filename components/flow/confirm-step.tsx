import type { ReactNode } from "react";
import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { convertContent } from "@/lib/formats/convert";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { LossList } from "../export/loss-list";
import type { Note } from "../fields/field";
import { FindingNote } from "../findings/finding-note";
import { LegionChecks } from "../findings/legion-checks";
import { describeTools } from "../preview/describe-tools";
import { Button } from "../ui/button";
import { Facts } from "../ui/facts";
import { Panel } from "../ui/panel";
import type { Flow } from "./flow-state";

interface Props {
  flow: Flow;
  content: AgentContent;
  notes: readonly Note[];
  /** The slug of the design that already has this name. */
  namesake: string | undefined;
  onOverwrite: (slug: string | null) => void;
  onGoTo: (field: string | null) => void;
  /** What follows the brief. */
  children: ReactNode;
}

export function ConfirmStep({
  flow,
  content,
  notes,
  namesake,
  onOverwrite,
  onGoTo,
  children,
}: Props): ReactNode {
  const { answers, overwrite } = flow;
  const listed = (entries: string[]) => entries.filter((entry) => entry.trim()).join("\n");
  const { tools, computedOutputs } = readContent(content).agent;
  const numbers = computedOutputs.map(({ label, tool }) => `${label} (${tool ?? "no tool yet"})`);
  const clashes =
    namesake && overwrite !== namesake
      ? [{ name: answers.name, description: "", label: namesake }]
      : [];
  return (
    <>
      <NoteList title="Needed before you confirm" notes={notes.filter(isError)} onGoTo={onGoTo} />
      {namesake && (
        <label className="flex items-start gap-2 rounded-md border border-warn/30 bg-warn/5 px-3 py-2">
          <input
            type="checkbox"
            className="mt-[3px]"
            checked={overwrite === namesake}
            onChange={({ target }) => onOverwrite(target.checked ? namesake : null)}
          />
          <span>
            Overwrite the draft of <b className="font-semibold">{namesake}</b>, which has this name.
            Its present text is kept as a version, and what is live stays live.
          </span>
        </label>
      )}
      <Panel title="Brief">
        <div className="p-3.5">
          <Facts
            facts={[
              ["Job", answers.job],
              ["Name", answers.name],
              ["Division", answers.division],
              ["Does", listed(answers.capabilities.map(({ title }) => title))],
              ["Returns", listed(answers.outputs.map(({ title }) => title))],
              ["Computes", listed(numbers) || "No number"],
              ["Non-goals", listed(answers.nonGoals)],
              ["Tools", describeTools(tools.allow, tools.deny)],
              [
                "Replaces",
                namesake && namesake === overwrite ? `The draft of ${namesake}` : "Nothing",
              ],
            ]}
          />
        </div>
      </Panel>
      {children}
      <Panel title="Files" aside="Written when you install or export">
        <ul className="divide-y">
          {answers.targets.map((target) => {
            const { files, losses } = convertContent(content, target);
            return (
              <li key={target} className="flex flex-col gap-2 px-3.5 py-2.5">
                <p className="flex items-baseline justify-between gap-3 text-xs">
                  <code className="wrap-anywhere">{files[0].path}</code>
                  <span className="shrink-0 text-muted">{FORMAT_LABELS[target]}</span>
                </p>
                <LossList losses={losses.filter(({ widens }) => widens)} />
              </li>
            );
          })}
        </ul>
      </Panel>
      {answers.targets.includes("legion") && <LegionChecks content={content} others={clashes} />}
      <NoteList
        title="Would make it better"
        notes={notes.filter((n) => !isError(n))}
        onGoTo={onGoTo}
      />
      <p className="text-muted">
        Confirming stores the draft and builds a version to test. Nothing has passed yet, and
        nothing is published.
      </p>
    </>
  );
}

export function isError({ severity }: Note): boolean {
  return severity === "error";
}

function NoteList({
  title,
  notes,
  onGoTo,
}: Pick<Props, "notes" | "onGoTo"> & { title: string }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className="divide-y">
        {[...new Map(notes.map((note) => [note.message, note])).values()].map((note) => (
          <li key={note.message} className="px-3.5 py-2">
            <FindingNote finding={note}>
              <Button size="small" onClick={() => onGoTo(note.field)}>
                Answer
              </Button>
            </FindingNote>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
