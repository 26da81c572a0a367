import { expect, test } from "vitest";
import { LEVELS, resolveTemplate } from "./resolve";
import { blankTemplate, type StoredTemplate } from "./template";

function template(id: string, fields: Partial<StoredTemplate>): StoredTemplate {
  return {
    ...blankTemplate(),
    id,
    name: id,
    status: "active",
    revision: 1,
    updatedAt: new Date(0),
    ...fields,
  };
}

const LADDER = [
  template("debug", { status: "draft", scope: { owner: "workflow", workflow: "elsewhere" } }),
  template("step", { scope: { owner: "step", workflow: "Refunds", step: "clerk" } }),
  template("workflow", { scope: { owner: "workflow", workflow: "refunds" } }),
  template("user", { scope: { owner: "user", user: "me" } }),
  template("preference", { scope: { owner: "system", preference: "cautious" } }),
  template("neutral", {}),
];
const SITUATION = {
  agent: "clerk",
  workflow: "refunds",
  step: "clerk",
  user: "me",
  preference: "cautious",
  isDebug: true,
  debugTemplate: "debug",
};

test.each(LEVELS.map((level, index) => [level, index] as const))(
  "the level “%s” wins once those above it are gone, and beats those below",
  (level, index) => {
    const left = LADDER.slice(index);
    const resolution = resolveTemplate(left.toReversed(), SITUATION);
    expect(resolution).toMatchObject({ level, winner: left[0] ?? null, situation: SITUATION });
    expect(resolution.beaten.map((beaten) => beaten.template)).toEqual(left.slice(1));
  },
);

test("a debug template counts in a debug run only", () => {
  const { level, beaten } = resolveTemplate(LADDER, { ...SITUATION, isDebug: false });
  expect(level).toBe("step");
  expect(beaten[0]).toMatchObject({ template: { id: "debug" }, reason: "This is no debug run." });
});

test.each(LADDER.slice(1))("a draft at the level “$id” is passed over", (active) => {
  const { level, beaten } = resolveTemplate([{ ...active, status: "draft" }], SITUATION);
  expect(level).toBe("own");
  expect(beaten[0].reason).toContain("It is a draft");
});

test("another step, workflow, user or preference is no candidate", () => {
  const elsewhere = {
    ...SITUATION,
    debugTemplate: "",
    workflow: "claims",
    user: "you",
    preference: "",
  };
  expect(resolveTemplate(LADDER, elsewhere)).toMatchObject({ level: "neutral", beaten: [] });
  expect(resolveTemplate(LADDER.slice(1), { ...SITUATION, step: "auditor" }).level).toBe(
    "workflow",
  );
});

test("within a level, one for this agent leads, and then the latest", () => {
  const [old, recent] = [template("old", {}), template("recent", { updatedAt: new Date(9) })];
  const [own, others] = [
    template("own", { agent: "clerk" }),
    template("others", { agent: "judge" }),
  ];
  expect(resolveTemplate([old, recent], SITUATION).winner).toBe(recent);
  const { winner, beaten } = resolveTemplate([old, recent, own, others], SITUATION);
  expect([winner, beaten.length]).toEqual([own, 2]);
});
