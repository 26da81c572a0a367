import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { sampleTeam } from "@/test/team-rule-table";
import { diagramsOf } from "./diagrams";
import { workflowDocument } from "./workflow-document";

const markdown = new MarkdownIt({ html: true });

describe("workflow.md", () => {
  it("holds the four diagrams, whatever a name holds", () => {
    const team = sampleTeam({ name: "```", description: "~~~", desk: { role: "```\n# Desk" } });
    const fences = markdown
      .parse(workflowDocument(team), {})
      .filter(({ type }) => type === "fence");
    expect(fences.map(({ info, content }) => [info, content])).toEqual(
      diagramsOf(team).map(({ mermaid }) => ["mermaid", `${mermaid}\n`]),
    );
  });

  it("keeps people's text as text in the table and the steps", () => {
    const team = sampleTeam({
      desk: { escalations: [{ condition: "a | b\n<i>*c*</i>" }] },
      workflows: [
        { name: "Daily", steps: [{ member: "desk", action: "[open](x)", onFailure: "skip" }] },
      ],
    });
    const html = markdown.render(workflowDocument(team));
    expect(html).toContain("<td>a | b &lt;i&gt;*c*&lt;/i&gt;</td>");
    expect(html).toContain("<li>desk: [open](x) (skipped if it fails)</li>");
  });

  it("is in the team's language", () => {
    const headings = workflowDocument(sampleTeam({ language: "zh" })).match(/^## .*/gm);
    expect(headings).toEqual(["## 成员之间的沟通", "## 流程的状态", "## 路由决策", "## 升级路径"]);
  });
});
