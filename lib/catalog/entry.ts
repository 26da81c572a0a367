export const ENTRY_KINDS = ["formula", "server", "spec", "source", "folder", "origin"] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const ENTRY_NOUNS: Record<EntryKind, string> = {
  formula: "formula",
  server: "MCP server",
  spec: "skill spec",
  source: "data source",
  folder: "skills folder",
  origin: "skill source",
};

/** Something that people put in the catalog. A server or a folder gives many capabilities. */
export interface EntryKey {
  kind: EntryKind;
  name: string;
}

/** Only an owner says what Muster may touch and which sources are trusted. */
export function permissionFor(kind: EntryKind): "edit" | "administer" {
  return kind === "formula" || kind === "spec" ? "edit" : "administer";
}
