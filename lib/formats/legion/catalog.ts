import type { Agent } from "@/lib/agent/agent";
import { DIVISIONS } from "@/lib/agent/vocabulary";
import type { FormatIndex } from "../format";
import { stemOf } from "../paths";
import { setRows } from "./catalog-rows";
import { takeBackRows } from "./take-back-rows";

const NEW_CATALOG = "# Agent Catalog\n";

export const legionCatalog: FormatIndex = {
  paths: ["skills/agent-registry/CATALOG.md", "skills/agent-registry/SKILL.md"],
  holds: ["tags"],
  update(existing, entries) {
    const rows = new Map(
      entries.map(({ agent, path }) => [
        cell(stemOf(path)),
        { division: divisionOf(agent), text: catalogRow(agent, path) },
      ]),
    );
    return setRows(existing ?? NEW_CATALOG, rows);
  },
  remove(existing, paths, original) {
    const ids = paths.filter((path) => /^agents\/[^/]+\.md$/.test(path)).map(stemOf);
    const catalog = takeBackRows(existing, ids.map(cell), original ?? NEW_CATALOG);
    return original === null && catalog === NEW_CATALOG ? null : catalog;
  },
};

/** Legion knows an agent by its file's stem, whatever its `name` says. */
export function catalogRow(agent: Agent, path: string): string {
  const specialty = agent.description.replace(/\s(?:DO NOT )?TRIGGER\b[\s\S]*/, "");
  const cells = [cell(stemOf(path)), `\`${path}\``, cell(specialty), cell(agent.tags.join(", "))];
  return `| ${cells.join(" | ")} |`;
}

function cell(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\|<]/g, "\\$&");
}

function divisionOf({ division }: Agent): string {
  return DIVISIONS.find((known) => known.toLowerCase() === division?.toLowerCase()) ?? "Custom";
}
