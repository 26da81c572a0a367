import { expect, it } from "vitest";
import { excerptOf } from "./excerpt";

it.each([
  ["**Bold**, _slanted_ and ~~struck~~", "Bold, slanted and struck"],
  ["# Title\n\n> quoted\n\n- one\n- two\nlines", "Title quoted one two lines"],
  ["See [the guide](https://example.com) ![a chart](c.png)", "See the guide a chart"],
  ["Keep `**x**`\n\n```js\na * b\n```", "Keep **x** a * b"],
  ["@ada 2 * 3 < max_turns_left <b>", "@ada 2 * 3 < max_turns_left <b>"],
  ["---", "---"],
  ["", "Suggested a change."],
])("gives %j as plain text", (body, plain) => {
  expect(excerptOf({ body })).toBe(plain);
});

it("cuts a long comment after its marks are gone", () => {
  expect(excerptOf({ body: `**${"a".repeat(200)}**` })).toBe(`${"a".repeat(140)}…`);
});
