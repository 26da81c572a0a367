import { expect, test } from "vitest";
import { profileOf } from "./profile";
import { workPhrasesOf } from "./work-phrases";

const phrasesIn = (description: string): string[] =>
  workPhrasesOf(profileOf({ name: "a", description, examples: [], counterExamples: [] })).map(
    ({ text }) => text,
  );

test.each([
  [
    "Audits carrier invoices and reconciles fuel surcharges.",
    ["carrier invoices", "fuel surcharges"],
  ],
  [
    "Berthing specialist for tide tables, pilotage fees or pitfalls.",
    ["tide tables", "pilotage fees"],
  ],
  ["Use when moving cargo to a bonded warehouse.", ["moving cargo to a bonded warehouse"]],
  ["Use when a task needs crane maintenance work.", ["crane maintenance"]],
  [
    "Tracks vessel positions with MarineTraffic and great care.",
    ["vessel positions", "MarineTraffic"],
  ],
  ['TRIGGER for "bill of lading?", "demurrage", "is it late".', ["demurrage"]],
  ["港口调度专家，负责泊位分配、拖轮调度，以提高效率。", ["泊位分配", "拖轮调度"]],
  ["港湾の荷役計画、遅延が起きた際に使用します。", ["港湾の荷役計画"]],
  ['Vérifie les contrats de la flotte, et propose des avenants. TRIGGER for "bail".', ["bail"]],
])("“%s” names its work in whole phrases", (description, phrases) => {
  expect(phrasesIn(description)).toEqual(phrases);
});

test.each([
  ["adjectives cut from their noun", "Provides intelligent, tide-aware, and modular solutions."],
  ["verbs cut from their object", "Use this agent when you need to inspect, repair, or certify."],
  ["half of a shared noun", "Plans deep sea or coastal solutions."],
  ["a statement", "Use when earlier repairs have failed."],
  ["a subordinate clause", "Helps before signing charters, so that owners sleep well."],
  ["what the agent is", "Senior harbour operations engineer."],
  [
    "another agent's work",
    "Helps.\nDelegations:\n- Trigger: cargo ready\n  Target: crane operators",
  ],
  ["what it leaves to others", "Helps. DO NOT TRIGGER for: customs forms."],
])("no phrase is made of %s", (_, description) => {
  expect(phrasesIn(description)).toEqual([]);
});
