import { type ReactNode, useState } from "react";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { plural } from "@/lib/text/plural";
import type { OutputOf } from "../door";
import { ShortList } from "../ship/short-list";
import { Badge } from "../ui/badge";
import { Panel, PanelNote } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import type { Unticked } from "../ui/use-unticked";
import type { previewImportAction } from "./actions";
import { ImportDiff } from "./import-diff";

type Planned = OutputOf<typeof previewImportAction>["files"][number];

const ACTIONS = {
  create: { label: "New", tint: "good" },
  update: { label: "Changed", tint: "accent" },
  unchanged: { label: "Unchanged", tint: "neutral" },
} as const;

const worthReading = ({ notes, errors, action }: Planned): number =>
  Number(notes.length + errors.length > 0) * 2 + Number(action !== "unchanged");

interface Props {
  files: readonly Planned[];
  box: Unticked["box"];
}

export function PlannedFiles({ files, box }: Props): ReactNode {
  const [search, setSearch] = useState("");
  if (files.length === 0) return null;
  const wanted = search.trim().toLowerCase();
  const found = files
    .filter(({ slug, path, format, notes }) =>
      [slug, path, FORMAT_LABELS[format], ...notes].join(" ").toLowerCase().includes(wanted),
    )
    .sort((a, b) => worthReading(b) - worthReading(a));
  return (
    <Panel title="Read" aside={`${wanted && `${found.length} of `}${plural(files.length, "file")}`}>
      {files.length > 1 && (
        <div className="flex items-center gap-3 border-b px-3.5 py-2">
          <input {...box(found.map(({ path }) => path))} aria-label="Take all that match" />
          <input
            type="search"
            aria-label="Search the files"
            placeholder="Search by path, format or note"
            className="control sm:max-w-72"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </div>
      )}
      {found.length === 0 && <PanelNote>No file matches.</PanelNote>}
      <ShortList label="Files" items={found} first={100} className="divide-y">
        {(file) => (
          <li key={file.slug} className="flex items-start gap-3 px-3.5 py-2">
            <input
              {...box([file.path])}
              aria-label={`Take ${file.path}`}
              className="mt-[3px] shrink-0"
            />
            <PlannedFile {...file} />
          </li>
        )}
      </ShortList>
    </Panel>
  );
}

function PlannedFile({ path, slug, action, format, notes, errors, texts }: Planned): ReactNode {
  return (
    <>
      <span className="flex shrink-0 sm:w-20">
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
      <span className="shrink-0 text-muted text-xs/5 max-sm:hidden">{FORMAT_LABELS[format]}</span>
    </>
  );
}
