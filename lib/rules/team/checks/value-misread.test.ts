import { describe, expect, it } from "vitest";
import { teamConfigOf } from "@/test/team-config-of";
import { checkTeam } from "../check-team";

const findingsOn = (line: string, field: string) =>
  checkTeam(teamConfigOf(`team:\n  name: orchard\nagents:\n  - id: desk\n    ${line}\n`)).filter(
    (finding) => finding.field === field,
  );

describe("value-misread", () => {
  it("reports a value of the wrong kind where it stands", () => {
    expect(findingsOn("temperature: warm", "members.0.temperature")).toMatchObject([
      { rule: "value-misread", start: { line: 5, column: 18 } },
    ]);
  });

  it("keeps other rules from calling the unread part missing", () => {
    expect(findingsOn("system_prompt: agents/desk/prompt.md", "members.0.prompt")).toMatchObject([
      { rule: "value-misread" },
    ]);
  });
});
