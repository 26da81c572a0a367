import { describe, expect, it } from "vitest";
import { answersOf } from "@/test/sample-discoveries";
import { findMember, type Team } from "../team";
import { composeMember } from "./compose-member";
import { designTeam } from "./design-team";

const BANK = "Changed bank details must be checked by a person.";

function invoices(constraints: string, when = "over £5,000", clerk = "Accounts clerk"): Team {
  return designTeam(
    answersOf(
      { process: "Supplier invoices", constraints, systems: "Xero, Stripe" },
      ["Mailroom clerk", "scans the invoice", clerk],
      [clerk, "matches it to the purchase order", "Finance manager", when],
      ["Finance manager", "approves the invoice", "Payments officer"],
      ["Payments officer", "pays the supplier"],
    ),
  ).team;
}

function wayToPayment(team: Team): string | undefined {
  return findMember(team, "accounts-clerk")?.handoffs[0]?.condition;
}

describe("a constraint beside an approval in the steps", () => {
  it("has a member flag changed bank details, and holds that work for a person", () => {
    const team = invoices(`Anything over £20,000 needs the CFO's sign-off. ${BANK}`);
    const clerk = findMember(team, "accounts-clerk");
    expect(wayToPayment(team)).toContain(
      "(flags.changed_bank_details == false OR approval.person_granted == true)",
    );
    expect(clerk?.outputSchema).toHaveProperty("properties.flags.properties.changed_bank_details");
    expect(clerk?.escalations).toContainEqual(
      expect.objectContaining({
        target: "human",
        condition: expect.stringContaining("flags.changed_bank_details == true"),
      }),
    );
  });

  it.each(["A person must approve every invoice", "The finance manager approves every invoice"])(
    "holds small invoices too, given “%s”",
    (words) => {
      expect(wayToPayment(invoices(words))).toBe(
        'check.outcome == "passed" AND approval.granted == true',
      );
    },
  );

  it("is not taken for an approval of other work", () => {
    expect(wayToPayment(invoices(BANK, "if from overseas"))).toContain("changed_bank_details");
  });

  it("does not narrow an approval of all work", () => {
    expect(wayToPayment(invoices(BANK, ""))).toContain("AND approval.granted == true AND");
  });
});

describe("a title", () => {
  it.each([
    ["Accounts clerk", "Accounts Clerk"],
    ["Accounts assistant", "Accounts Assistant"],
    ["Customer adviser", "Customer Adviser"],
    ["Accounts payable", "Accounts Payable Clerk"],
    ["Procurement", "Procurement Officer"],
  ])("for “%s” is “%s”", (actor, title) => {
    expect(invoices("None", "", actor).members.map(({ role }) => role)).toContain(title);
  });
});

describe("a new member", () => {
  const duplicates = "Looks for invoices we have already paid";
  it.each([
    ["Duplicate checker", duplicates, "specialist", ["Read", "mcp__xero"]],
    ["Duplicate checker", duplicates, "validator", ["Read", "mcp__xero"]],
    ["Scout", "Looks for new suppliers", "specialist", ["Read", "WebSearch", "WebFetch"]],
  ] as const)("%s (%s, %s) has the tools for its work", (role, description, roleType, tools) => {
    expect(composeMember(invoices("None"), { role, description, roleType }).tools.allow).toEqual(
      tools,
    );
  });
});
