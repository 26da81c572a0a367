import fs from "node:fs";
import path from "node:path";
import type { FormatId } from "@/lib/formats/format-id";
import type { Folder } from "./read-folder";

export interface HostSign {
  host: FormatId;
  /** The file or folder that gave it away. */
  path: string;
}

type Signs = readonly (readonly [FormatId, ...string[]])[];

/** A project of either system keeps its agents there, whichever host then runs them. */
const SYSTEMS: Signs = [
  ["legion", "skills/agent-registry/CATALOG.md", "skills/agent-registry/SKILL.md"],
  ["guild", ".guild"],
];

const HOSTS: Record<Folder["kind"], Signs> = {
  folder: [
    ["claude", ".claude", "CLAUDE.md"],
    ["opencode", ".opencode", "opencode.json", "opencode.jsonc"],
    ["codex", ".codex"],
    ["gemini", ".gemini", "GEMINI.md"],
    ["copilot", ".github/agents", ".github/copilot-instructions.md"],
    ["cursor", ".cursor", ".cursorrules"],
  ],
  home: [
    ["claude", ".claude"],
    ["opencode", ".config/opencode"],
    ["codex", ".codex"],
    ["gemini", ".gemini"],
    ["cursor", ".cursor"],
  ],
};

export function detectHosts({ kind, address }: Folder): HostSign[] {
  const find = (signs: Signs): HostSign[] =>
    signs.flatMap(([host, ...paths]) => {
      const found = paths.find((sign) => fs.existsSync(path.join(address, sign)));
      return found ? [{ host, path: found }] : [];
    });
  const systems = kind === "folder" ? find(SYSTEMS) : [];
  return systems.length > 0 ? systems : find(HOSTS[kind]);
}
