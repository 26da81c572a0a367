import { describe, expect, it } from "vitest";
import type { TeamFormatId } from "../format-id";
import { teamCompletionsAt } from "./team-completions";

function labels(format: TeamFormatId, marked: string): string[] {
  const found = teamCompletionsAt(format, marked.replace("‸", ""), marked.indexOf("‸"));
  return found.map(({ label }) => label);
}

describe("completions in a team's file", () => {
  it("offers the keys that a map still lacks, with what they mean", () => {
    const text = "members:\n  - handoffs:\n      - target: a\n        \n        data: [x]\n";
    expect(teamCompletionsAt("muster", text, text.indexOf("\n        data"))).toEqual([
      {
        kind: "key",
        label: "condition",
        insert: "condition: ",
        doc: "When the work is handed on. Left out, always.",
      },
    ]);
  });

  it("offers every key again in a new item", () => {
    const text = "agents:\n- handoff_rules:\n  - target: a\n  - ‸";
    expect(labels("team-config", text)).toEqual(["condition", "target", "data"]);
  });

  it("offers the members as targets, also in the short form", () => {
    const text =
      "team:\n  agents:\n    - id: pilot\n      handoffs:\n        - target: ‸\n    - id: tug\n";
    expect(labels("team-config", text)).toEqual(["pilot", "tug"]);
  });

  it("offers a choice's options, and tools", () => {
    expect(labels("muster", "pattern: me‸")).toContain("mesh");
    expect(labels("muster", "members:\n  - tools:\n      allow: [Read, ‸")).toContain("Grep");
    expect(labels("team-config", "agents:\n  - tools:\n      - ‸")).toContain("Grep");
  });

  it("offers nothing in a prompt or a comment, or for another format", () => {
    expect(labels("muster", "members:\n  - prompt: |\n      model: ‸")).toEqual([]);
    expect(labels("muster", "pattern: mesh # ‸")).toEqual([]);
    expect(labels("crewai", "‸")).toEqual([]);
  });
});
