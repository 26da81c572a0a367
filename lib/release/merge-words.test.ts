import { expect, it } from "vitest";
import { contentFrom } from "@/test/definition";
import { mergeContent } from "./merge-content";

const file = (lines: string) => contentFrom(`---\nname: tides\n${lines}`);
const prompt = (text: string) => `description: Plans sailings.\n---\n${text}`;
const fields = (text: string) => `${text}\n---\nPlan.\n`;

function merged(base: string, ours: string, theirs: string) {
  return mergeContent(file(base), file(ours), file(theirs));
}

it.each([
  [
    "two words of a line",
    "Read the tide tables.",
    "Study the tide tables.",
    "Read the tide charts.",
    "Study the tide charts.",
  ],
  [
    "neighbouring words",
    "Read tide tables",
    "Read sea tables",
    "Read tide charts",
    "Read sea charts",
  ],
  [
    "both ends of a word",
    "Mind the tide",
    "Mind the riptide",
    "Mind the tides",
    "Mind the riptides",
  ],
  ["words begun at one place", "Be ", "Be early", "Be calm", "Be calm early"],
  ["additions at one place", "Plan.", "Plan. Early.", "Plan. Twice.", "Plan. Twice. Early."],
  ["a word that goes on before another", "Be ea", "Be early", "Be ea too", "Be early too"],
  ["more of a line and a new line", "Plan.", "Plan. Early.", "Plan.\nSail.", "Plan. Early.\nSail."],
  ["new lines at one place", "Plan.\n", "Plan.\nRow.\n", "Plan.\nSail.\n", "Plan.\nSail.\nRow.\n"],
  [
    "a new line that both added",
    "Plan.\n",
    "Plan.\nRow.\nRest.\n",
    "Plan.\nRow.\n",
    "Plan.\nRow.\nRest.\n",
  ],
  ["Chinese", "阅读潮汐表并回答", "查看潮汐表并回答", "阅读潮汐表并总结", "查看潮汐表并总结"],
  ["emoji", "Go 🌊 or 🌙", "Go 🌋 or 🌙", "Go 🌊 or 🌚", "Go 🌋 or 🌚"],
])("merges %s in a prompt", (_, base, ours, theirs, both) => {
  const content = file(prompt(both));
  expect(merged(prompt(base), prompt(ours), prompt(theirs))).toEqual({
    ours: content,
    theirs: content,
    clean: true,
  });
});

it.each([
  [
    "two new fields",
    "color: red",
    "color: red\nmodel: opus",
    "color: red\ntools: Read",
    "color: red\ntools: Read\nmodel: opus",
  ],
  [
    "two new tools",
    "tools: Read",
    "tools: Read, Glob",
    "tools: Read, Bash",
    "tools: Read, Bash, Glob",
  ],
  [
    "text that one side had to quote",
    "description: Plans a trip",
    'description: "Plans a trip: fast"',
    "description: Plans a trip home",
    'description: "Plans a trip home: fast"',
  ],
])("merges %s, whoever saved first", (_, base, ours, theirs, both) => {
  expect(merged(fields(base), fields(ours), fields(theirs)).ours).toEqual(file(fields(both)));
  expect(merged(fields(base), fields(theirs), fields(ours)).clean).toBe(true);
});

it.each([
  [
    "one word changed two ways",
    prompt,
    "Read tide tables.",
    "Read side tables.",
    "Read tidy tables.",
  ],
  [
    "an edit in what the other removed",
    prompt,
    "Go.\nRead it.\nEnd.",
    "Go.\nEnd.",
    "Go.\nRead all of it.\nEnd.",
  ],
  [
    "an addition to a line that is gone",
    prompt,
    "Go.\nRead.\nEnd.",
    "Go.\nEnd.",
    "Go.\nNow Read.\nEnd.",
  ],
  [
    "a word in a phrase that was rewritten",
    prompt,
    "Read tide tables.",
    "Watch the sky.",
    "Read old tide tables.",
  ],
  ["two ends of a number", prompt, "Wait 30 days.", "Wait 300 days.", "Wait 130 days."],
  ["two additions to a one-word value", fields, "model: opus", "model: opus4", "model: my-opus"],
  ["two values for an empty field", fields, "model: ", "model: opus", "model: haiku"],
  [
    "one new field given twice",
    fields,
    "color: red",
    "color: red\nmodel: opus",
    "color: red\nmodel: haiku",
  ],
])("leaves %s as a conflict", (_, place, base, ours, theirs) => {
  expect(merged(place(base), place(ours), place(theirs))).toEqual({
    ours: file(place(ours)),
    theirs: file(place(theirs)),
    clean: false,
  });
});
