import { clsx } from "clsx";
import { MessageSquarePlus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { plural } from "@/lib/text/plural";
import { clip } from "@/lib/threads/clip";
import { changedFields, type DesignField, type WithFields } from "@/lib/threads/design-field";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Panel, PanelNote } from "../ui/panel";
import type { Placed } from "./placed";

/** A team leads with its members, handoffs and escalations, which are read as a whole. */
const FIRST_SHOWN = { agent: 10, team: 50 };
const MORE_AT_ONCE = 50;
const VALUE_CHARACTERS = 400;

interface Props {
  before: WithFields | null;
  after: WithFields;
  placed: readonly Placed[];
  onChoose: ((field: DesignField) => void) | undefined;
}

/** The fields that changed, or else the main ones. Any other is found by name. */
export function CommentedFields({ before, after, placed, onChoose }: Props): ReactNode {
  const [search, setSearch] = useState("");
  const [more, setMore] = useState(0);
  const { fields } = after;
  const changed = useMemo(() => changedFields(before ?? after, after), [before, after]);
  const notesOn = (field: DesignField) =>
    placed.filter(({ place }) => place.kind === "field" && place.field === field);

  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const matching = fields.filter(({ key, label }) =>
    words.every((word) => `${label} ${key}`.toLowerCase().includes(word)),
  );
  const leading = matching.filter(
    (field) => words.length > 0 || (changed.size > 0 ? changed.has(field) : field.isMain),
  );
  const shown = new Set([
    ...[...new Set([...leading, ...matching])].slice(
      0,
      Math.min(leading.length, FIRST_SHOWN[after.kind]) + more,
    ),
    ...placed.flatMap(({ place }) => (place.kind === "field" ? place.field : [])),
  ]);
  const hidden = matching.filter((field) => !shown.has(field)).length;

  const finder = (
    <input
      type="search"
      aria-label="Find a field"
      placeholder="Find a field"
      value={search}
      onChange={({ target }) => setSearch(target.value)}
      className="control h-7 w-44"
    />
  );
  return (
    <Panel title="Fields" aside={finder}>
      {matching.length === 0 && <PanelNote>No field has that in its name.</PanelNote>}
      <ul className="divide-y">
        {withRowKeys(fields)
          .filter(({ field }) => shown.has(field))
          .map(({ key, field }) => (
            <li key={key}>
              <FieldRow field={field} isChanged={changed.has(field)} onChoose={onChoose} />
              {notesOn(field).map(({ key, node }) => (
                <div key={key} className="border-t bg-canvas p-2">
                  {node}
                </div>
              ))}
            </li>
          ))}
      </ul>
      {hidden > 0 && (
        <button
          type="button"
          onClick={() => setMore(more + MORE_AT_ONCE)}
          className="-outline-offset-2 w-full border-t bg-canvas py-1 text-muted text-xs/5 hover:bg-sunken hover:text-ink"
        >
          Show {hidden > MORE_AT_ONCE && "more of "}
          {plural(hidden, "other field")}
        </button>
      )}
    </Panel>
  );
}

type RowProps = Pick<Props, "onChoose"> & { field: DesignField; isChanged: boolean };

function FieldRow({ field, isChanged, onChoose }: RowProps): ReactNode {
  return (
    <div className="flex items-start gap-2 py-1.5 pr-2 pl-3.5">
      <div className="flex min-w-0 flex-1 flex-wrap gap-x-3 py-0.5">
        <span className="wrap-anywhere flex w-72 items-start gap-2 font-medium">
          {field.label}
          {isChanged && <Badge tint="warn">Changed</Badge>}
        </span>
        <span
          dir="auto"
          className={clsx(
            "wrap-anywhere line-clamp-2 min-w-0 flex-1 basis-56",
            field.value === "" && "text-muted",
          )}
        >
          {clip(field.value, VALUE_CHARACTERS) || "Not set"}
        </span>
      </div>
      {onChoose && (
        <Button
          size="small"
          tone="quiet"
          aria-label={`Comment on ${field.label}`}
          onClick={() => onChoose(field)}
        >
          <MessageSquarePlus />
        </Button>
      )}
    </div>
  );
}

/** Two handoffs to one member share a key. */
function withRowKeys(fields: readonly DesignField[]): { key: string; field: DesignField }[] {
  const counts = new Map<string, number>();
  return fields.map((field) => {
    counts.set(field.key, (counts.get(field.key) ?? 0) + 1);
    return { key: `${field.key} ${counts.get(field.key)}`, field };
  });
}
