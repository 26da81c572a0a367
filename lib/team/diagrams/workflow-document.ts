import type { Team, Workflow } from "../team";
import { calledBy } from "../titles";
import { describeStep } from "./describe-step";
import { diagramsOf } from "./diagrams";
import { WORDS } from "./words";

const MARKUP = /[\\`*[\]<|~#&]|(?<![a-z\d])_|_(?![a-z\d])|^[-+>=]|[.)](?<=^\d+.)/gi;

/** The text of workflow.md: the four diagrams, the escalations as a table, and each workflow. */
export function workflowDocument(team: Team): string {
  const words = WORDS[team.language];
  const blocks = [
    `# ${plain(team.name) || words.unnamed}`,
    plain(team.description),
    words.patterns[team.pattern],
    ...diagramsOf(team).flatMap(({ id, title, mermaid }) => [
      `## ${title}`,
      `\`\`\`mermaid\n${mermaid}\n\`\`\``,
      id === "escalations" ? escalationTable(team) : "",
    ]),
    team.workflows.length > 0 ? `## ${words.workflows}` : "",
    ...team.workflows.flatMap((workflow) => workflowBlocks(team, workflow)),
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}

function escalationTable(team: Team): string {
  const { escalationColumns, always } = WORDS[team.language];
  const rows = team.members.flatMap(({ id, role, escalations }) =>
    escalations.map(({ condition, channel, slaMinutes, ...called }) =>
      [role || id, condition || always, calledBy(called), channel, String(slaMinutes ?? "")].map(
        plain,
      ),
    ),
  );
  if (rows.length === 0) return "";
  return [escalationColumns, escalationColumns.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

function workflowBlocks(team: Team, { name, description, trigger, steps }: Workflow): string[] {
  const words = WORDS[team.language];
  return [
    `### ${plain(name) || words.unnamed}`,
    plain(description),
    trigger && plain(words.startsOn(trigger)),
    steps.map((step, index) => `${index + 1}. ${plain(describeStep(team, step))}`).join("\n"),
  ];
}

/** A person's text on one line, with nothing in it that Markdown would act on. */
function plain(text: string): string {
  return text.replace(/\s+/g, " ").trim().replace(MARKUP, "\\$&");
}
