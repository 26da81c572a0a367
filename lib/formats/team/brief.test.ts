import { describe, expect, it } from "vitest";
import { findMember, type Team } from "@/lib/team/team";
import { deskTeam } from "@/test/desk-team";
import { type BriefOptions, briefIn, briefOf, withBrief, withoutBrief } from "./brief";

function brief(team: Team, id: string, options?: BriefOptions): string {
  const member = findMember(team, id);
  return member ? briefOf(team, member, options) : "";
}

describe("briefOf", () => {
  it("lists handoffs in the order in which they are tried, under the host's names", () => {
    expect(brief(deskTeam(), "desk", { nameOf: (id) => `p:${id}` })).toContain(
      "1. If `refund.due == true`: hand to `p:payer`.\n2. Otherwise: hand to `p:checker`.",
    );
  });

  it("says that a mesh takes every handoff that holds", () => {
    expect(brief(deskTeam({ pattern: "mesh" }), "desk")).toContain("Take every one of these");
  });

  it("gives the roster and workflows to the coordinator alone", () => {
    const steps = [{ member: "payer", action: "Pay.", onFailure: "retry" as const }];
    const team = deskTeam({ workflows: [{ name: "Refund", steps }] });
    expect(brief(team, "desk")).toContain("- `payer` (Payer): Records the payment");
    expect(brief(team, "desk")).toContain("1. `payer`: Pay (if it fails, try again)");
    expect(brief(team, "checker")).not.toMatch(/## Members|## Workflow/);
  });

  it("has workers report the next hop, and the coordinator carry it out", () => {
    expect(brief(deskTeam(), "checker", { relay: true })).toContain("Do not call another member");
    expect(brief(deskTeam(), "desk", { relay: true })).toContain("send that member the work");
    expect(brief(deskTeam(), "checker")).not.toContain("Next:");
  });

  it("names nested fields as conditions do", () => {
    const amount = { type: "number", minimum: 0, description: "In euros." };
    const refund = { type: "object", required: ["amount"], properties: { amount } };
    const team = deskTeam({ payer: { inputSchema: { properties: { refund } } } });
    expect(brief(team, "payer")).toContain(
      "- `refund.amount` (number, at least 0, required): In euros.",
    );
  });

  it("says once to tell a person", () => {
    const failureModes = [
      { scenario: "The bank is down", recovery: "Retry, and tell a person.", alert: true },
      { scenario: "The card has expired", recovery: "Stop.", alert: true },
    ];
    expect(brief(deskTeam({ payer: { failureModes } }), "payer")).toContain(
      "Retry, and tell a person.\n- The card has expired. Stop. Tell a person.",
    );
  });

  it("speaks the team's language", () => {
    expect(brief(deskTeam({ language: "zh" }), "payer")).toContain(
      "- 如果 `refund.amount > 500`：通过 slack 通知人工，须在 30 分钟内答复。",
    );
  });

  it("keeps a condition with backticks and line breaks in one span", () => {
    const team = deskTeam({ payer: { doneWhen: "it says `paid`\n# twice" } });
    expect(brief(team, "payer")).toContain("`` it says `paid` # twice ``");
  });
});

describe("withBrief", () => {
  it("replaces a brief where it stands, and leaves the text round it", () => {
    const prompt = `${withBrief("Before.", "Old.")}\n\nAfter.`;
    expect(withBrief(prompt, "New.")).toBe(prompt.replace("Old.", "New."));
    expect(withoutBrief(prompt)).toBe("Before.\n\nAfter.");
    expect(briefIn(prompt)).toBe("Old.");
  });

  it.each(["<!-- muster:brief -->", "<!-- /muster:brief -->"])(
    "takes %s in text for text",
    (marker) => {
      const text = `One.\n${marker}\nTwo.`;
      expect(withoutBrief(text)).toBe(text);
      expect(withoutBrief(withBrief(text, text))).toBe(text);
    },
  );
});
