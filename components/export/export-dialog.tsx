import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { DesignKind } from "@/lib/design/design-kind";
import type { Content } from "@/lib/formats/content";
import { type ExportItem, needsFormulas } from "@/lib/formats/export-item";
import {
  ANY_FORMAT_IDS,
  FORMAT_IDS,
  FORMAT_LABELS,
  type FormatId,
  isTeamFormat,
} from "@/lib/formats/format-id";
import { indexesFor } from "@/lib/formats/indexes";
import { catalogRow } from "@/lib/formats/legion/catalog";
import type { Dialect } from "@/lib/formats/team/team-format";
import type { DesignHeading } from "@/lib/server/design/get-design";
import type { Edition } from "@/lib/server/export/export-designs";
import { formulaConfig } from "@/lib/ship/formula-config/formula-config";
import { plural } from "@/lib/text/plural";
import { Field } from "../fields/field";
import { FormulaNotes } from "../mcp/formula-notes";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { CodeBlock } from "../ui/code-block";
import { Dialog, DialogButtons } from "../ui/dialog";
import { Select } from "../ui/select";
import { downloadFile, downloadZip } from "./download";
import { GuildNotes } from "./guild-notes";
import { LossList } from "./loss-list";
import { type Destination, exportQuery } from "./queries";

const FORMAT_OPTIONS = {
  agent: FORMAT_IDS.map((id) => ({ value: id, label: FORMAT_LABELS[id] })),
  team: ANY_FORMAT_IDS.map((id) => ({
    value: id,
    label: isTeamFormat(id) ? FORMAT_LABELS[id] : `${FORMAT_LABELS[id]}, as plain agents`,
  })),
};

const OWN_FORMATS = { value: "own", label: "Each in its own format" } as const;

const DIALECT_OPTIONS = [
  { value: "", label: "As imported, or else a package" },
  { value: "package", label: "Package: team.md, agent.md, soul.md" },
  { value: "hub", label: "Hub: TEAM.md, IDENTITY.md, SOUL.md" },
] as const;

type Exported = Pick<DesignHeading, "kind" | "slug" | "format" | "live">;

interface Props {
  kind: DesignKind;
  slugs: string[];
  /** Given when there is just one. */
  design?: Exported;
  /** Given on a shared page, where it is all there is to export. */
  content?: Content;
  version?: number;
  format?: FormatId;
  onClose: () => void;
}

export function ExportDialog(props: Props): ReactNode {
  const { kind, slugs, design, content, version, format, onClose } = props;
  const [to, setTo] = useState<Destination>(format ?? usualFormat(kind, design));
  const [dialect, setDialect] = useState<Dialect | "">("");
  const editions = editionsOf(design, version);
  const [chosen, setChosen] = useState(format ? "draft" : editions[0].value);
  const [acceptedFor, setAcceptedFor] = useState<string | null>(null);
  const edition: Edition = chosen === "live" || chosen === "draft" ? chosen : Number(chosen);
  const { data, error } = useQuery(
    exportQuery({ slugs, to, dialect: dialect || undefined, edition }, content),
  );

  const { parts: planned = [], missing = [] } = data ?? {};
  const items = planned.flatMap((part) => part.items);
  const widening = items.filter(widens);
  const accepted = acceptedFor === `${to} ${chosen}`;
  const parts = planned.map((part) => {
    const ready = part.items.filter((item) => accepted || !widens(item));
    const config = data && needsFormulas(ready) ? formulaConfig(part.to, data.launch) : null;
    return { to: part.to, items: ready, config, settings: config?.settings };
  });
  const ready = parts.flatMap((part) => part.items);
  const single = design && ready[0];
  const isOneFile = design?.kind === "agent" && (single?.files.length ?? 1) === 1;
  const isFileEnough = isOneFile && !parts.some(({ settings }) => settings);
  const indexes = parts.flatMap((part) =>
    indexesFor(
      part.to,
      part.items.flatMap(({ indexed }) => indexed),
    ),
  );
  const formats = design || content ? FORMAT_OPTIONS[kind] : [OWN_FORMATS, ...FORMAT_OPTIONS[kind]];

  return (
    <Dialog
      wide
      title={`${content ? "Download" : "Export"} ${design?.slug ?? plural(slugs.length, kind)}`}
      description="Paths are from the root of your project. Whatever the format cannot hold is listed."
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-4">
        <Field name="format" label="Format">
          {(control) => (
            <Select<Destination> {...control} options={formats} value={to} onChange={setTo} />
          )}
        </Field>
        {!content && (
          <Field name="edition" label="Version">
            {(control) => (
              <Select {...control} options={editions} value={chosen} onChange={setChosen} />
            )}
          </Field>
        )}
        {to === "openclaw" && (
          <Field name="dialect" label="File names">
            {(control) => (
              <Select
                {...control}
                options={DIALECT_OPTIONS}
                value={dialect}
                onChange={setDialect}
              />
            )}
          </Field>
        )}
      </div>
      {error && <Callout tone="bad">{error.message}</Callout>}
      {!data && !error && <p className="py-4 text-muted">Converting…</p>}
      {missing.length > 0 && (
        <Callout
          tone="warn"
          action={
            <Button size="small" onClick={() => setChosen("draft")}>
              Export drafts
            </Button>
          }
        >
          {missing.length > 1
            ? `${missing.length} of these are not published.`
            : missing[0]?.message}
        </Callout>
      )}
      <ul
        aria-label="Files"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        className="max-h-72 divide-y overflow-y-auto rounded-lg border empty:hidden"
      >
        {[...widening, ...items.filter((item) => !widens(item))].map((item) => (
          <li key={item.label} className="flex flex-col gap-2 px-3.5 py-2.5">
            <p className="flex items-baseline justify-between gap-3 text-xs">
              <code className="wrap-anywhere whitespace-pre-line">
                {item.files.map(({ path }) => path).join("\n")}
              </code>
              {item.losses.length === 0 && <span className="shrink-0 text-good">Nothing lost</span>}
            </p>
            <LossList losses={item.losses} />
          </li>
        ))}
      </ul>
      {to === "legion" && single && (
        <CodeBlock
          title="Catalog row"
          text={single.indexed.map(({ agent, path }) => catalogRow(agent, path)).join("\n")}
        />
      )}
      {to === "guild" && <GuildNotes items={ready} />}
      {parts.map((part) => part.config && <FormulaNotes key={part.to} config={part.config} />)}
      {indexes.map((index) => (
        <p key={index.paths[0]} className="text-muted text-xs">
          The zip has a new <code>{index.paths[0]}</code> that lists only these. If your project has
          one, keep yours: <code>muster export</code> adds to it in place.
        </p>
      ))}
      {widening.length > 0 && (
        <label className="flex items-center gap-2 rounded-md border border-bad/30 bg-bad/5 px-3 py-2">
          <input
            type="checkbox"
            checked={accepted}
            onChange={() => setAcceptedFor(accepted ? null : `${to} ${chosen}`)}
          />
          I accept that {design ? "it" : plural(widening.length, kind)} will be allowed more on{" "}
          {to === "own" ? "their hosts" : FORMAT_LABELS[to]}. Until then,{" "}
          {widening.length > 1 ? "they are" : "it is"} left out.
        </label>
      )}
      <DialogButtons>
        <Button
          tone={isFileEnough ? "plain" : "primary"}
          disabled={ready.length === 0}
          onClick={() => downloadZip(`${design?.slug ?? `${kind}s`}-${to}.zip`, parts)}
        >
          Download zip{!design && ` of ${ready.length}`}
        </Button>
        {isOneFile && (
          <Button
            tone={isFileEnough ? "primary" : "plain"}
            disabled={!single}
            onClick={() => single?.files.forEach(downloadFile)}
          >
            <Download /> Download file
          </Button>
        )}
      </DialogButtons>
    </Dialog>
  );
}

function widens({ losses }: ExportItem): boolean {
  return losses.some((loss) => loss.widens);
}

/** A team in Muster's own format has no host of its own, and most often leaves as a team config. */
function usualFormat(kind: DesignKind, design?: Exported): Destination {
  if (kind === "agent") return design?.format ?? "own";
  return design && design.format !== "muster" ? design.format : "team-config";
}

type Choice = { value: string; label: string };

/** What can be exported, the likeliest first. */
function editionsOf(design?: Exported, version?: number): [Choice, ...Choice[]] {
  if (!design) {
    return [
      { value: "live", label: "Live versions" },
      { value: "draft", label: "Drafts" },
    ];
  }
  const draft = { value: "draft", label: "The draft" };
  const preferred = version ?? design.live;
  if (preferred === null) return [draft];
  const label = `Version ${preferred}${preferred === design.live ? " (live)" : ""}`;
  return [{ value: String(preferred), label }, draft];
}
