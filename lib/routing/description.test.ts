import { describe, expect, it } from "vitest";
import { parseDescription } from "./description";

const exclusionsOf = (text: string): (string | null)[][] =>
  parseDescription(text).exclusions.map(({ topic, owner }) => [topic, owner]);

describe("parseDescription", () => {
  it("tells claims and triggers from exclusions and their owners", () => {
    expect(
      parseDescription(
        'Plans trips. TRIGGER for "book a flight", "visa, passport", packing lists. DO NOT TRIGGER for: tax, e.g. VAT (accountant — she files; we only plan); recipes.',
      ),
    ).toEqual({
      claims: 'Plans trips. TRIGGER for "book a flight", "visa, passport", packing lists.',
      triggers: ["book a flight", "visa, passport", "packing lists"],
      examples: [],
      exclusions: [
        { topic: "tax, e.g. VAT", owner: "accountant" },
        { topic: "recipes", owner: null },
      ],
    });
  });

  it("goes on claiming after a clause ends", () => {
    const { claims } = parseDescription("Plans. DO NOT TRIGGER for: tax. TRIGGER for: trips.");
    expect(claims).toBe("Plans. TRIGGER for: trips.");
  });

  it.each([
    ["Do not use for tax returns.", null],
    ["Don’t use this agent for tax returns; use accountant instead.", "accountant"],
    ["Not for tax returns (use `accountant`).", "accountant"],
    ["NOT for tax returns — use the accountant agent instead.", "accountant"],
    ["It does not handle tax returns.", null],
    ["**Out of scope:** tax returns", null],
    ["Should not be used for tax returns → accountant", "accountant"],
    ["(not for tax returns) Books hotels.", null],
    ["do not trigger on tax returns (no owner yet)", null],
  ])("reads “%s” as an exclusion", (clause, owner) => {
    expect(exclusionsOf(`Plans trips. ${clause}`)).toEqual([["tax returns", owner]]);
  });

  it("reads a list under the clause", () => {
    expect(
      exclusionsOf("Plans.\nDO NOT TRIGGER when:\n- tax is due.\n- cooking (chef)\n\nBooks."),
    ).toEqual([
      ["tax is due", null],
      ["cooking", "chef"],
    ]);
  });

  it("reads a clause in Chinese", () => {
    expect(exclusionsOf("审查代码。不适用于：安全审计（security）；数据库迁移。")).toEqual([
      ["安全审计", "security"],
      ["数据库迁移", null],
    ]);
  });

  it.each(["Advises charities that are not for profit.", "Finds alerts that do not trigger."])(
    "finds no exclusion in “%s”",
    (text) => expect(exclusionsOf(text)).toEqual([]),
  );

  it("takes what the user says in an example, and none of the rest", () => {
    const { claims, examples } = parseDescription(
      String.raw`Finds bugs. Examples:\n<example>\nContext: A crash.\nuser: "It's down again"\nassistant: "I will look"\n<commentary>Not for poems.</commentary>\n</example>`,
    );
    expect([claims, examples]).toEqual(["Finds bugs.", ["It's down again"]]);
  });
});
