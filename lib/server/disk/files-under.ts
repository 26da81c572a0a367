import fs from "node:fs";
import { LIMITS } from "@/lib/limits";

export const LEFT_OUT = new Set(["node_modules", ".git"]);
const NOT_OF_A_BUNDLE = /^(?:\.(?!claude-plugin$).*|node_modules|__pycache__|venv)$/;

/**
 * The files of a bundle's folder, whose path ends with a slash. A link to a folder is not followed,
 * and what cannot be listed is left out.
 */
export function filesUnder(folder: string): string[] {
  const files: string[] = [];
  const folders = [folder];
  for (const current of folders) {
    if (files.length > LIMITS.archiveEntries) break;
    for (const entry of entriesOf(current)) {
      if (!entry.isDirectory()) files.push(current + entry.name);
      else if (!NOT_OF_A_BUNDLE.test(entry.name)) folders.push(`${current}${entry.name}/`);
    }
  }
  return files.sort();
}

function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
