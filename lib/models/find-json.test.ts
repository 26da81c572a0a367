import { expect, it } from "vitest";
import { findJson } from "./find-json";

it.each([
  ['"plain"', ["plain"]],
  ['Here:\n```json\n{"a": [1, 2,],}\n```', [{ a: [1, 2] }]],
  ['<think>Perhaps {"a": 1}? Or {</think>{"a": 2}', [{ a: 2 }]],
  ['First {"a": 1}, but on reflection {"a": 2}', [{ a: 2 }, { a: 1 }]],
  ['So: {"a": "one\ntwo, ] \\" }"}', [{ a: 'one\ntwo, ] " }' }]],
  ['Use {braces} or [ like so: {"a": 1}', [{ a: 1 }]],
  ['{"cases": [{"a": 1}, {"a": ', []],
  ['{"cases": [{"a": 1}], oops}', []],
  ["No.", []],
])("reads %j", (reply, values) => {
  expect(findJson(reply)).toEqual(values);
});
