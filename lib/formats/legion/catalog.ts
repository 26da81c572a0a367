import type { Agent } from "@/lib/agent/agent";
import { DIVISIONS } from "@/lib/agent/vocabulary";
import type { FormatIndex } from "../format";
import { stemOf } from "../paths";
import { rowsIn, setRows } from "./catalog-rows";
import { takeBackRows } from "./take-back-rows";

const NEW_CATALOG = "# Agent Catalog\n";

export const legionCatalog: FormatIndex = {
  paths: ["skills/agent-registry/CATALOG.md", "skills/agent-registry/SKILL.md"],
  holds: ["tags"],
  update(existing, entries) {
    const listed = rowsIn(existing ?? "");
    const rows = new Map(
      entries.map(({ agent, path }) => {
        const id = cell(stemOf(path));
        const text = withTagsOf(listed.get(id)?.text ?? "", catalogRow(agent, path));
        return [id, { division: divisionOf(agent), text }];
      }),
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

/** Legion recommends by tags, and keeps them only here. An agent imported from its file has none. */
function withTagsOf(old: string, row: string): string {
  const tags = old.split(/(?<!\\)\|/)[4]?.trim();
  return tags ? row.replace(/\| {2}\|$/, () => `| ${tags} |`) : row;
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
