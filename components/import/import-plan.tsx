import type { ReactNode } from "react";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import type { FileError } from "@/lib/formats/source-file";
import { plural } from "@/lib/text/plural";
import type { OutputOf } from "../door";
import { SeverityIcon } from "../findings/severity-icon";
import { Badge } from "../ui/badge";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import type { previewImportAction } from "./actions";
import { ImportDiff } from "./import-diff";

type Planned = OutputOf<typeof previewImportAction>["files"][number];

const ACTIONS = {
  create: { label: "New", tint: "good" },
  update: { label: "Changed", tint: "accent" },
  unchanged: { label: "Unchanged", tint: "neutral" },
} as const;

export function RefusedFiles({ errors }: { errors: readonly FileError[] }): ReactNode {
  if (errors.length === 0) return null;
  return (
    <Panel title="Refused" aside={plural(errors.length, "file")}>
      <ul className="divide-y">
        {errors.map(({ path, line, message }) => (
          <li key={path} className="flex gap-2 px-3.5 py-2 text-xs">
            <SeverityIcon severity="error" />
            <p className="wrap-anywhere min-w-0">
              <code className="block">
                {path}:{line}
              </code>
              <Sentence text={message} />
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function PlannedFiles({ files }: { files: readonly Planned[] }): ReactNode {
  if (files.length === 0) return null;
  const worthReading = ({ notes, errors, action }: Planned) =>
    Number(notes.length + errors.length > 0) * 2 + Number(action !== "unchanged");
  return (
    <Panel title="Read" aside={plural(files.length, "file")}>
      <ul className="divide-y">
        {files
          .toSorted((a, b) => worthReading(b) - worthReading(a))
          .map(({ path, slug, action, format, notes, errors, texts }) => (
            <li key={slug} className="flex gap-3 px-3.5 py-2">
              <span className="flex w-20 shrink-0">
                <Badge tint={ACTIONS[action].tint}>{ACTIONS[action].label}</Badge>
              </span>
              <div className="wrap-anywhere min-w-0 flex-1 text-xs">
                <p className="flex flex-wrap items-baseline gap-x-3">
                  <span className="font-medium text-sm">{slug}</span>
                  <code className="text-muted">{path}</code>
                </p>
                {notes.length > 0 && <p className="text-warn">{notes.join(" ")}</p>}
                {errors.map(({ line, message }) => (
                  <p key={`${line} ${message}`} className="text-bad">
                    Imports with an error on line {line}: <Sentence text={message} />
                  </p>
                ))}
                {texts && <ImportDiff {...texts} />}
              </div>
              <span className="shrink-0 text-muted text-xs/5 max-sm:hidden">
                {FORMAT_LABELS[format]}
              </span>
            </li>
          ))}
      </ul>
    </Panel>
  );
}

export function SkippedFiles({ paths }: { paths: readonly string[] }): ReactNode {
  if (paths.length === 0) return null;
  return (
    <details className="text-muted">
      <summary>
        {plural(paths.length, "file was", "files were")} read and found to be no definition
      </summary>
      <pre className="wrap-anywhere mt-2 whitespace-pre-wrap font-mono text-xs/5">
        {paths.join("\n")}
      </pre>
    </details>
  );
}
