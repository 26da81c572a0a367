import { expect, it } from "vitest";
import { withoutFirstPerson } from "./first-person";

it.each([
  ["Checks my code before I merge it", "Checks the user's code before they merge it"],
  ["Checks code before I push it", "Checks code before the user pushes it"],
  ["Tells me when I'm wrong", "Tells the user when they are wrong"],
  ["Plans meals when I am busy", "Plans meals when the user is busy"],
  ["Explains what I don’t know", "Explains what the user doesn't know"],
  ["Lists what I often forget", "Lists what the user often forgets"],
  ["Sums up what I changed, so I can rest", "Sums up what the user changed, so they can rest"],
  ["Files the notes I give it for me", "Files the notes the user gives it for them"],
])("“%s” speaks of the user", (typed, written) => {
  expect(withoutFirstPerson(typed)).toBe(written);
});

it.each([
  "Reviews Phase I trials for type I errors",
  "Profiles I/O in a service",
  'Answers "I lost my card" with `git blame me`',
])("“%s” is left alone", (typed) => {
  expect(withoutFirstPerson(typed)).toBe(typed);
});
