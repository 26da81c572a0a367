import { expect, test } from "vitest";
import { renderTemplate, variablesOf } from "./render";
import { blankTemplate } from "./template";

const of = (parts) => ({ parts: { ...blankTemplate().parts, ...parts } });
const values = (record) => new Map(Object.entries({ prompt: "Own.", ...record }));

test("the parts follow the system prompt, each under its heading", () => {
  const template = of({ format: "A table in {{ 货币 }}.", constraints: "Be brief." });
  expect(renderTemplate(template, values({ 货币: "EUR" }))).toEqual({
    prompt: "Own.\n\n## Output format\n\nA table in EUR.\n\n## Constraints\n\nBe brief.",
    user: [],
    unfilled: [],
  });
});

test("a variable with no value, or a blank one, is unfilled", () => {
  const template = of({ system: "{{a}} {{b}} {{input}} {{constructor}}", user: "{{c}} {{input}}" });
  expect(renderTemplate(template, values({ b: " " })).unfilled).toEqual([
    "a",
    "b",
    "input",
    "constructor",
    "c",
  ]);
});

test("braces in a value, or after a backslash, stay text", () => {
  const template = of({ system: "{{prompt}} \\{{tone}}" });
  const rendered = renderTemplate(template, values({ prompt: "Greet {{name}} with $&." }));
  expect(rendered).toMatchObject({ prompt: "Greet {{name}} with $&. {{tone}}", unfilled: [] });
  expect(variablesOf(template)).toEqual(["prompt"]);
});

test("the input goes where the user prompt says, or else after it", () => {
  expect(renderTemplate(of({ user: "Q: {{input}}?" }), values({})).user).toEqual(["Q: ", "?"]);
  expect(renderTemplate(of({ user: "Think." }), values({})).user).toEqual(["Think.\n\n", ""]);
});
