import { expect, it } from "vitest";
import { diffRows } from "./diff-rows";
import { moveCursor } from "./line-choice";

const rows = diffRows("a\ngone\nb\nold", "a\nb\nnew");
const right = (line: number) => ({ side: "right" as const, line });

it("steps onto a removed line, but not while a range grows on the other side", () => {
  expect(moveCursor(rows, right(1), "ArrowDown", false)).toEqual({ side: "left", line: 2 });
  expect(moveCursor(rows, right(1), "ArrowDown", true)).toEqual(right(2));
});

it("crosses to the old side only where a line was removed", () => {
  expect(moveCursor(rows, right(3), "ArrowLeft", false)).toEqual({ side: "left", line: 4 });
  expect(moveCursor(rows, right(2), "ArrowLeft", false)).toEqual(right(2));
});

it("stops at both ends, and leaves other keys alone", () => {
  expect(moveCursor(rows, right(1), "PageUp", false)).toEqual(right(1));
  expect(moveCursor(rows, right(1), "End", false)).toEqual(right(3));
  expect(moveCursor(rows, right(1), "Enter", false)).toBeNull();
});
