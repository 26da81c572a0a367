import { applyEdits, type Span } from "@/lib/text/span";
import { isRecord, type Json, textOf } from "../../json";
import { readFrontmatter } from "../../syntax/frontmatter";
import { lineBreakAt } from "../../syntax/lines";
import { readEntries, type YamlBlock, type YamlEntry } from "../../syntax/read-entries";
import { changedKeys, entryIn, keyEdits, keyLine, textIn } from "./line-keys";

export type Listing = { id: string; name: string; role: string };

/** One item under `agents:`. */
export interface RosterItem {
  listing: Listing;
  span: Span;
  /** Its keys, if it has one to a line, as ClawWork needs. */
  block: YamlBlock | null;
}

const DASH = /^ *-(?= )/;

/** Item by item, so that a title such as `QA: lead`, which ClawWork takes, costs no member. */
export function readRoster(text: string, entry: YamlEntry | undefined): RosterItem[] {
  if (!entry) return [];
  const values = Array.isArray(entry.value) ? entry.value : [];
  const dash = dashOf(entry);
  const starts = entry.lines.filter((line) => dash && line.text.startsWith(`${dash} `));
  if (!dash) {
    return values.map((value) => ({
      listing: listingOf(value),
      span: entry.valueSpan,
      block: null,
    }));
  }

  const blank = " ".repeat(dash.length);
  const undashed = applyEdits(
    text,
    starts.map(({ start }) => ({ start, end: start + dash.length, text: blank })),
  );
  return starts.map(({ start, text: line }, at) => {
    const span = { start, end: starts[at + 1]?.start ?? endOf(entry) };
    if (!/^ *- +[\w-]+:/.test(line)) return { listing: listingOf(values[at]), span, block: null };
    const block = readEntries(undashed, span);
    const value = (key: string) => textIn(text, block, key);
    return { listing: { id: value("id"), name: value("name"), role: value("role") }, span, block };
  });
}

/** An item that stays keeps its lines, wherever it moves. `from` is its old place, or -1. */
export function withRoster(
  text: string,
  wanted: readonly { listing: Listing; from: number }[],
): string {
  const frontmatter = readFrontmatter(text);
  if (!frontmatter) return text;
  const entry = entryIn(frontmatter, "agents");
  const items = readRoster(text, entry);
  const isSame = wanted.every(
    ({ listing, from }, at) =>
      from === at && changedKeys(items[at]?.listing ?? {}, listing).size === 0,
  );
  if (entry && isSame && items.length === wanted.length) return text;

  const lineBreak = lineBreakAt(text);
  const dash = (entry && dashOf(entry)) ?? null;
  const written = wanted.map(({ listing, from }) => {
    const item = items[from];
    if (item?.block) return editedItem(text, item, item.block, listing);
    const lead = dash ?? "  -";
    return Object.entries(listing)
      .map(([key, value], at) => `${at ? " ".repeat(lead.length) : lead} ${keyLine(key, value)}`)
      .map((line) => line + lineBreak)
      .join("");
  });

  const end = entry ? endOf(entry) : frontmatter.span.end;
  const kept = dash === null ? undefined : items[0]?.span.start;
  const start = kept ?? entry?.lines[0].start ?? end;
  const head = kept === undefined ? `agents:${lineBreak}` : "";
  return applyEdits(text, [{ start, end, text: head + written.join("") }]);
}

function editedItem(text: string, item: RosterItem, block: YamlBlock, listing: Listing): string {
  const { start, end } = item.span;
  const edits = keyEdits(text, block, changedKeys(item.listing, listing));
  const shifted = edits.map((edit) => ({
    ...edit,
    start: edit.start - start,
    end: edit.end - start,
  }));
  return applyEdits(text.slice(start, end), shifted);
}

/** The first item's indentation and dash, or null for a list in brackets. */
function dashOf({ lines }: YamlEntry): string | null {
  return lines.map((line) => DASH.exec(line.text)?.[0]).find(Boolean) ?? null;
}

function endOf({ lines }: YamlEntry): number {
  return (lines.at(-1) ?? lines[0]).next;
}

function listingOf(value: Json | undefined): Listing {
  const { id, name, role } = isRecord(value) ? value : { id: value, name: "", role: "" };
  return { id: textOf(id) ?? "", name: textOf(name) ?? "", role: textOf(role) ?? "" };
}
