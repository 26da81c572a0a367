import { z } from "zod";
import { jsonFile } from "@/lib/ship/marketplace/front-files";
import {
  type MarketplaceFile,
  type Settings,
  settingsSchema,
} from "@/lib/ship/marketplace/marketplace";
import { CATALOG_PATH, PLUGINS_FOLDER } from "@/lib/ship/marketplace/paths";
import { sha256 } from "../sha256";

/** It is committed with the rest, so that any clone can be written over, from any studio. */
export const RECORD_PATH = ".claude-plugin/muster.json";
export const README_PATH = "README.md";

const recordSchema = settingsSchema.extend({
  schemaVersion: z.literal(1),
  designs: z.array(z.string()),
  /** Each path with its hash. */
  files: z.record(z.string(), z.string()),
});
export type WrittenRecord = z.infer<typeof recordSchema>;

export function recordFile(
  settings: Settings,
  designs: readonly string[],
  files: readonly MarketplaceFile[],
): MarketplaceFile {
  return jsonFile(RECORD_PATH, {
    schemaVersion: 1,
    ...settings,
    designs: designs.toSorted(),
    files: Object.fromEntries(files.map(({ path, bytes }) => [path, hashOf(bytes)])),
  });
}

/** Anyone can edit it, so it vouches only for the places that a marketplace has. */
export function parseRecord(bytes: Uint8Array): WrittenRecord | null {
  try {
    const record = recordSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
    const files = Object.entries(record.files).filter(([path]) => isOfMarketplace(path));
    return { ...record, files: Object.fromEntries(files) };
  } catch {
    return null;
  }
}

/** Git may check a text out with other line ends, which is no change by a person. */
export function hashOf(bytes: Uint8Array): string {
  const raw = Buffer.from(bytes).toString("latin1");
  const plain = bytes.includes(0) ? raw : raw.replaceAll("\r\n", "\n");
  return sha256(Buffer.from(plain, "latin1"));
}

function isOfMarketplace(path: string): boolean {
  const isInPlugins = path.startsWith(PLUGINS_FOLDER) && !path.split(/[/\\]/).includes("..");
  return isInPlugins || path === CATALOG_PATH || path === README_PATH;
}
