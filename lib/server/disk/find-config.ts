import fs from "node:fs";
import path from "node:path";

const CONFIG_NAME = "muster.config.json";

/** The nearest muster.config.json, from this folder upwards. */
export function findConfig(folder: string): string | null {
  const candidate = path.resolve(folder, CONFIG_NAME);
  if (fs.existsSync(candidate)) return candidate;
  const parent = path.resolve(folder, "..");
  return parent === path.resolve(folder) ? null : findConfig(parent);
}
