import fs from "node:fs";
import path from "node:path";
import type { AgentContent, TeamContent } from "@/lib/formats/content";
import { filesUnder } from "./files-under";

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

/** What a package's or a plugin's folder holds that its bundle cannot, such as images. */
export function filesBesideTeam(root: string, { format, files }: TeamContent): string[] {
  if (format !== "openclaw" && format !== "claude-plugin") return [];
  const held = new Set(files.map((file) => file.path));
  return filesUnder(root)
    .map((file) => file.slice(root.length))
    .filter((file) => !held.has(file) && !path.basename(file).startsWith("."));
}
