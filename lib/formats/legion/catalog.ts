import type { Agent } from "@/lib/agent/agent";
import { DIVISIONS } from "@/lib/agent/vocabulary";
import { plural } from "@/lib/text/plural";
import { applyEdits, type TextEdit } from "@/lib/text/span";
import type { FormatIndex } from "../format";
import { stemOf } from "../paths";
import { type Line, lineBreakAt, linesOf } from "../syntax/lines";

const TABLE_HEAD = [
  "| ID | File | Specialty | Task Types |",
  "|----|------|-----------|------------|",
];
const DIVISION_HEADING = /^### (.+?) Division(?: \(\d+ agents?\))?\s*$/;
const NONE_YET = /^[*_](?:No|None)\b.*\byet\b.*[*_]\s*$/i;

interface Section {
  division: string;
  heading: Line;
  lines: Line[];
}

export const legionCatalog: FormatIndex = {
  paths: ["skills/agent-registry/CATALOG.md", "skills/agent-registry/SKILL.md"],
  holds: ["tags"],
  update: (existing, entries) =>
    entries.reduce(
      (text, { agent, path }) => enter(text, agent, path),
      existing ?? "# Agent Catalog\n",
    ),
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

function enter(catalog: string, agent: Agent, path: string): string {
  const division =
    DIVISIONS.find((known) => known.toLowerCase() === agent.division?.toLowerCase()) ?? "Custom";
  const row = catalogRow(agent, path);
  const isOwnRow = ({ text }: Line) => text.split("|", 2)[1]?.trim() === cell(stemOf(path));
  const sections = sectionsOf(catalog);
  const home = sections.find((section) => section.division === division);
  const listed = sections.find(({ lines }) => lines.some(isOwnRow));
  const old = listed?.lines.find(isOwnRow);

  if (old && listed === home)
    return applyEdits(catalog, [{ start: old.start, end: old.end, text: row }]);
  return applyEdits(catalog, [
    ...(old && listed ? [{ start: old.start, end: old.next, text: "" }, recount(listed, -1)] : []),
    ...(home
      ? appendRow(catalog, home, row)
      : [appendSection(catalog, sections.at(-1), division, row)]),
  ]);
}

function sectionsOf(catalog: string): Section[] {
  const sections: Section[] = [];
  let open: Section | null = null;
  for (const line of linesOf(catalog)) {
    const division = DIVISION_HEADING.exec(line.text)?.[1];
    if (division) {
      open = { division, heading: line, lines: [] };
      sections.push(open);
    } else if (/^(?:#{1,3} |---)/.test(line.text)) {
      open = null;
    } else {
      open?.lines.push(line);
    }
  }
  return sections;
}

function appendRow(catalog: string, section: Section, row: string): TextEdit[] {
  const lastRow = section.lines.findLast(({ text }) => text.startsWith("|"));
  const noneYet = section.lines.findIndex(({ text }) => NONE_YET.test(text));
  const gone = section.lines[noneYet];
  const above = section.lines[noneYet - 1];
  // The blank line above goes with it, or two would be left.
  const removal = gone && {
    start: above?.text === "" ? above.start : gone.start,
    end: gone.next,
    text: "",
  };
  return [
    recount(section, 1),
    lastRow
      ? insertAfter(catalog, lastRow, [row])
      : insertAfter(catalog, section.heading, ["", ...TABLE_HEAD, row]),
    ...(removal ? [removal] : []),
  ];
}

function appendSection(
  catalog: string,
  last: Section | undefined,
  division: string,
  row: string,
): TextEdit {
  const heading = `### ${division} Division${division === "Custom" ? "" : " (1 agent)"}`;
  const lines = last ? [last.heading, ...last.lines] : [...linesOf(catalog)];
  const after = lines.findLast(({ text }) => text.trim() !== "") ?? { start: 0, end: 0 };
  return insertAfter(catalog, after, ["", heading, "", ...TABLE_HEAD, row]);
}

function insertAfter(
  catalog: string,
  { end }: { end: number },
  lines: readonly string[],
): TextEdit {
  return { start: end, end, text: ["", ...lines].join(lineBreakAt(catalog, end)) };
}

function recount({ heading }: Section, by: number): TextEdit {
  const match = /\((\d+) agents?\)/.exec(heading.text);
  const start = heading.start + (match?.index ?? 0);
  const text = match
    ? `(${plural(Math.max(0, Number(match[1]) + by), "agent").replaceAll(",", "")})`
    : "";
  return { start, end: start + (match?.[0].length ?? 0), text };
}
