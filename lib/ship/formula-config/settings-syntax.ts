import type { JsonRecord } from "@/lib/formats/json";

/** Where one server stands in a host's settings: `mcpServers`, then its name. */
export type EntryPath = readonly [section: string, name: string];

/** Changes one entry of a settings file, and keeps every other byte. */
export interface SettingsSyntax {
  /** A file with no settings. */
  blank: string;
  /** Null when the text is not valid. */
  read(text: string): JsonRecord | null;
  /** The entry must not be there yet. */
  add(text: string, path: EntryPath, entry: JsonRecord): string;
  /** Undoes `add`. A file that holds nothing else becomes empty. */
  remove(text: string, path: EntryPath, entry: JsonRecord): string;
}
