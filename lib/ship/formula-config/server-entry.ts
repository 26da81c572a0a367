import { dequal } from "dequal";
import { FORMULA_SERVER } from "@/lib/catalog/capability";
import type { FormatIndex } from "@/lib/formats/format";
import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import type { HostSettings } from "./host-settings";
import { commandLine, type Launch } from "./launch";

/** The formula server's entry in a settings file that belongs to the user. */
export interface ServerEntry extends FormatIndex {
  update(existing: string | null): string | null;
  /** Why `update` gives null for this text, and what to do, to follow the file's name. */
  whyLeft(existing: string): string;
  /** Without the entry, if that is as Muster wrote it. Empty when the file held nothing else. */
  without(existing: string): string;
  /** What stays of a file that was theirs and held no settings. */
  blank: string;
}

type Place = Pick<HostSettings, "syntax" | "section" | "entry">;

export function serverEntry(
  { syntax, section, entry: entryFor }: Place,
  paths: FormatIndex["paths"],
  launch: Launch,
): ServerEntry {
  const entry = entryFor(launch);
  const path = [section, FORMULA_SERVER] as const;

  /** Null for a file that the host could not read either. */
  function serversIn(text: string): JsonRecord | null {
    const settings = syntax.read(text);
    if (!settings) return null;
    const { [section]: servers = {} } = settings;
    return isRecord(servers) ? servers : null;
  }
  const entryIn = (text: string): Json | undefined => serversIn(text)?.[FORMULA_SERVER];
  const isOurs = (text: string): boolean => isSame(entryIn(text), entry);

  return {
    paths,
    blank: syntax.blank,
    update(existing) {
      const text = existing ?? "";
      if (isOurs(text)) return text;
      if (!serversIn(text) || entryIn(text) !== undefined) return null;
      const added = syntax.add(text, path, entry);
      // Such as TOML's inline table, which cannot be added to.
      return isOurs(added) ? added : null;
    },
    whyLeft(existing) {
      const run = `\`${commandLine(launch)}\``;
      if (entryIn(existing) !== undefined) {
        return `already has a server named \`${FORMULA_SERVER}\`, which is left as it is. Check that it does what ${run} does.`;
      }
      const cause = syntax.read(existing) ? `has no \`${section}\` to add to` : "does not parse";
      return `${cause}, so it is left as it is. Give it a server named \`${FORMULA_SERVER}\` that runs ${run}.`;
    },
    without(existing) {
      if (!isOurs(existing)) return existing;
      const removed = syntax.remove(existing, path, entry);
      const { [FORMULA_SERVER]: _, ...others } = serversIn(existing) ?? {};
      return isSame(serversIn(removed), others) ? removed : existing;
    },
  };
}

/** Parsers differ in the prototype that they give an object. */
function isSame(a: Json | undefined, b: Json): boolean {
  return dequal(structuredClone(a), structuredClone(b));
}
