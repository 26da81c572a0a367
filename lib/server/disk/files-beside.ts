import fs from "node:fs";
import path from "node:path";
import type { AgentContent } from "@/lib/formats/content";

/** What else a skill's folder holds. Undefined for other formats, and for a skill inside a zip. */
export function filesBeside({ format, files: [file] }: AgentContent): string[] | undefined {
  if (format !== "skill") return undefined;
  try {
    return fs
      .readdirSync(path.dirname(file.path), { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== path.basename(file.path))
      .map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name))
      .sort();
  } catch {
    return undefined;
  }
}
