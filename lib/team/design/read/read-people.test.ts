import { expect, it } from "vitest";
import { peopleIn } from "./read-people";

it.each([
  ["Maria Lopez has to sign off any refund over $250.", "Maria Lopez"],
  ["Refunds over $250 need approval from Maria Lopez.", "Maria Lopez"],
  ["Only Priya must approve refunds.", "Priya"],
  ["Needs Sam O'Neil's approval.", "Sam O'Neil"],
  ["Large refunds are signed off by José García-Peña.", "José García-Peña"],
])("keeps the whole name in %s", (sentence, name) => {
  expect(peopleIn(sentence)).toEqual([name]);
});
