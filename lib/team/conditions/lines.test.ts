import { expect, it } from "vitest";
import { makeTeam } from "../team";
import { TEMPLATE_IDS, templateTeam } from "../templates/templates";
import { conditionInWords } from "./in-words";
import { formulaOf, linesOf } from "./lines";
import { leftBehind, moveThreshold } from "./move-threshold";

it.each([
  "",
  "otherwise",
  "NOT (a > 1 OR NOT b == true)",
  'a.b == "x \\"y\\"" AND (c <= 200 OR d.e == true)',
  'class in ["a", 2] OR tags not contains "vip"',
  "items[0].price != null AND the buyer is angry",
])("writes %j back as it was", (text) => {
  expect(formulaOf(linesOf(text))).toBe(text);
});

it.each(["a > b.c", "a >="])("leaves %j to a formula", (text) => {
  expect(linesOf(text)).toBeNull();
});

it.each(["priority is high", "it is over > 5 (or so", "they are angry or", 'they say "no" AND go'])(
  "keeps the words %j as words, alone and beside a test",
  (text) => {
    const words = { type: "words", text } as const;
    const test = { type: "test", path: "a", verb: ">", values: [1] } as const;
    for (const lines of [[words], [words, test], [test, words]]) {
      expect(linesOf(formulaOf({ type: "group", joint: "and", lines })).lines).toEqual(lines);
    }
  },
);

it("writes nothing while a line is unfinished", () => {
  expect(formulaOf({ type: "test", path: "a", verb: ">", values: [] })).toBeUndefined();
  expect(formulaOf({ type: "words", text: "angry" })).toBeUndefined();
});

it.each(TEMPLATE_IDS)("shows every condition of the %s template as lines", (id) => {
  const conditions = templateTeam(id, "en").members.flatMap((member) => [
    ...[...member.handoffs, ...member.escalations].map(({ condition }) => condition),
    member.doneWhen,
  ]);
  expect(conditions.filter((text) => linesOf(text) === null)).toEqual([]);
  expect(conditions.map((text) => conditionInWords(formulaOf(linesOf(text))))).toEqual(
    conditions.map(conditionInWords),
  );
});

it("moves a limit in every rule that tests the same field against it", () => {
  const desk = {
    id: "desk",
    handoffs: [{ condition: "sum <= 300" }, { condition: "kg > 200" }],
    escalations: [{ condition: "$200 < sum AND ok == null" }],
    prompt: "Refunds over $200 need approval.",
  };
  const [team, move] = [makeTeam({ members: [desk] }), { path: "sum", from: 200, to: 300 }];
  expect(leftBehind(team, move)).toEqual({ rules: 1, prompts: ["desk"] });
  expect(moveThreshold(team, move).members[0]).toMatchObject({
    handoffs: desk.handoffs,
    escalations: [{ condition: "300 < sum AND ok == null" }],
  });
});
