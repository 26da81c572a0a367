import { expect, test } from "vitest";
import { proposeResolution, resolveAll, type WeighedPair, type WeighedSide } from "./resolution";

function side(slug: string, rest: Partial<WeighedSide> = {}): WeighedSide {
  const description = `The work of ${slug}.`;
  const topic = `what ${slug} leaves`;
  return { slug, name: slug, description, topic, hasClause: false, harms: [], gain: 0, ...rest };
}

const pair = (a: WeighedSide, b: WeighedSide, score = 0.5): WeighedPair => ({
  score,
  sides: [a, b],
});
const harms = ["1 prompt would go to the wrong agent."];

test.each([
  [
    "archives the copy of a duplicate",
    pair(side("tug-old"), side("tug"), 0.99),
    "archive",
    "tug-old",
  ],
  ["narrows the agent that claims more", pair(side("tug"), side("harbour")), "clause", "harbour"],
  [
    "prefers the clause that mends more",
    pair(side("tug", { gain: 1 }), side("harbour")),
    "clause",
    "tug",
  ],
  ["passes over a harmful clause", pair(side("tug"), side("harbour", { harms })), "clause", "tug"],
])("the proposal %s", (_, weighed, action, slug) => {
  expect(proposeResolution(weighed)).toEqual({ action, slug });
});

test("a pair is left when no clause is harmless, or it has one", () => {
  const left = { action: "leave" };
  expect(proposeResolution(pair(side("a", { harms }), side("b", { topic: "" })))).toEqual(left);
  expect(proposeResolution(pair(side("a", { hasClause: true }), side("b")))).toEqual(left);
});

test("an agent's clauses make one edit, and none names an agent that is archived", () => {
  const narrow = { action: "clause", slug: "a" } as const;
  const { archived, edits } = resolveAll([
    { ...pair(side("a"), side("b")), chosen: narrow },
    { ...pair(side("c"), side("a")), chosen: narrow },
    { ...pair(side("a"), side("d")), chosen: narrow },
    { ...pair(side("d"), side("e")), chosen: { action: "archive", slug: "d" } },
  ]);
  expect(archived).toEqual(["d"]);
  const clauses = ["b", "c"].map((owner) => ({ topic: "what a leaves", owner }));
  expect(edits).toEqual([{ slug: "a", edit: { kind: "clauses", clauses } }]);
});
