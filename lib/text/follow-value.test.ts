import { expect, it } from "vitest";
import { followValue } from "./follow-value";

it.each([
  ["a space that was just typed", "Go |", "Go", "Go home", "Go | home"],
  ["that space, with news before it", "Go |", "Go", "Now Go", "Now Go |"],
  ["a new line that was just begun", "Go\n|", "Go", "Go home", "Go home\n|"],
  ["that line, when another is added", "Go\n|", "Go", "Go\nRest", "Go\n|\nRest"],
  ["the cursor, if the control had other text", "G|o", "Stay", "Now Go", "Now G|o"],
])("keeps %s", (_, shown, before, after, expected) => {
  const typed = (text: string) => ({
    text: text.replace("|", ""),
    start: text.indexOf("|"),
    end: text.indexOf("|"),
  });
  expect(followValue(typed(shown), before, after)).toEqual(typed(expected));
});
