import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { EXAMPLE_LOG } from "@/lib/history/example-log";
import { buttonClass } from "../ui/button";
import { CodeText } from "../ui/code-block";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";

const COLUMNS = [
  ["prompt", "What was asked. The only one that a row needs."],
  ["task", "The task or run. Rows that share it count as one task."],
  ["agent", "The agent that took it."],
  ["skills", "The skills that it used, as a list or with commas."],
  ["context_tokens", "How much context the work needed."],
  ["gap_note", "Who was missing, in anyone's words."],
];

const GUILD_FILES = [
  ["runs/*/events.ndjson", "The prompts, and the specialist that did most of each run."],
  ["reflections/*.md", "The roles in `proposals.missing_specialist`."],
  ["team/*.yaml", "The roles in `gaps_resolved`."],
  ["context/*/*.md", "The size of each run's context."],
];

export function HistoryFormat(): ReactNode {
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <Panel
        title="A log, as JSON Lines or CSV"
        aside={
          <a
            download="example-history.jsonl"
            href={`data:application/jsonl,${encodeURIComponent(EXAMPLE_LOG)}`}
            className={buttonClass({ size: "small", tone: "quiet" })}
          >
            <Download className="size-3.5" /> Example file
          </a>
        }
      >
        <Meanings rows={COLUMNS} />
        <div className="border-t bg-canvas p-3.5">
          <CodeText text={EXAMPLE_LOG.slice(0, EXAMPLE_LOG.indexOf("\n"))} />
        </div>
      </Panel>
      <Panel title="A .guild folder, or its zip">
        <Meanings rows={GUILD_FILES} />
      </Panel>
    </div>
  );
}

function Meanings({ rows }: { rows: readonly string[][] }): ReactNode {
  return (
    <dl className="grid gap-x-4 p-3.5 text-xs/6 sm:grid-cols-[auto_1fr]">
      {rows.map(([name, meaning = ""]) => (
        <div key={name} className="contents">
          <dt className="font-mono">{name}</dt>
          <dd className="text-muted">
            <Sentence text={meaning} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
