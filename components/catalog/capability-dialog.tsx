import type { ReactNode } from "react";
import { type EntryKey, permissionFor } from "@/lib/catalog/entry";
import { LEAD_SCORE_NAME } from "@/lib/catalog/formula/lead-score";
import type { Listed } from "@/lib/catalog/listed";
import { OUTSIDE_TRADE_OFF } from "@/lib/catalog/provenance";
import { isRecord, type JsonRecord, textOf } from "@/lib/formats/json";
import { useMe } from "../account/me";
import { Button, ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { Facts } from "../ui/facts";
import { Sentence } from "../ui/sentence";
import { editPath } from "./kinds";
import { Users } from "./user-list";

interface Props {
  item: Listed;
  onArchive: (entry: EntryKey) => void;
  onEditSource: (name: string) => void;
  onClose: () => void;
}

export function CapabilityDialog({ item, onArchive, onEditSource, onClose }: Props): ReactNode {
  const { id, title, description, unbindable, undeclared, dataSource, entry } = item;
  const me = useMe();
  const isBuiltIn = entry?.kind === "formula" && entry.name === LEAD_SCORE_NAME;
  const mayChange = entry !== null && !isBuiltIn && me.may(permissionFor(entry.kind));
  const source =
    dataSource && `${dataSource.name} (${dataSource.isRegistered ? "registered" : "outside"})`;
  return (
    <Dialog wide title={title} description={item.origin} onClose={onClose}>
      {unbindable && (
        <Callout tone="warn">
          It cannot be bound. <Sentence text={unbindable} />
        </Callout>
      )}
      {undeclared.length > 0 && (
        <Callout tone="bad">
          It reaches {undeclared.join(", ")} without declaring so.{" "}
          <Sentence
            text={
              item.kind === "mcp"
                ? "An owner can name the data source on its server, or register it."
                : "Name the source in its `data_source` and its description, or have it registered."
            }
          />
        </Callout>
      )}
      {dataSource?.isRegistered === false && <Callout tone="warn">{OUTSIDE_TRADE_OFF}</Callout>}
      <Facts
        facts={[
          ["Id", <code key="id">{id}</code>],
          ["Does", description],
          ["Takes", inputList(item.inputSchema)],
          ["Returns", item.outputs.join(", ")],
          ["Data source", source],
          ["Used by", <Users key="users" of={{ id }} />],
        ]}
      />
      {entry && (
        <DialogButtons>
          {mayChange && entry.kind !== "server" && entry.kind !== "folder" && (
            <Button onClick={() => onArchive(entry)}>Archive</Button>
          )}
          {(entry.kind === "formula" || entry.kind === "spec") && (
            <ButtonLink href={editPath(entry.kind, entry.name)}>Open the {entry.kind}</ButtonLink>
          )}
          {mayChange && entry.kind === "server" && (
            <ButtonLink href={editPath(entry.kind, entry.name)}>Edit its server</ButtonLink>
          )}
          {mayChange && entry.kind === "source" && (
            <Button onClick={() => onEditSource(entry.name)}>Edit</Button>
          )}
        </DialogButtons>
      )}
    </Dialog>
  );
}

function inputList(schema: JsonRecord | null): ReactNode {
  const properties = Object.entries(isRecord(schema?.properties) ? schema.properties : {});
  if (properties.length === 0) return null;
  return (
    <ul className="flex flex-col gap-1">
      {properties.map(([name, property]) => {
        const said = isRecord(property) ? property : {};
        const type = Array.isArray(said.enum) ? said.enum.join(", ") : textOf(said.type);
        return (
          <li key={name}>
            <code>{name}</code> <span className="text-muted text-xs">{type}</span>
            <p className="text-muted">
              <Sentence text={textOf(said.description) ?? ""} />
            </p>
          </li>
        );
      })}
    </ul>
  );
}
