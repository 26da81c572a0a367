import { describe, expect, it } from "vitest";
import { fieldName } from "@/lib/team/team-path";
import { sampleTeam, type TeamSample } from "@/test/team-rule-table";
import { conditionProse } from "./condition-prose";

function check(sample: TeamSample) {
  const team = sampleTeam({ desk: { escalations: [] }, ...sample });
  return conditionProse.check({ team, content: null, reading: null, profiles: [] });
}

describe(conditionProse.id, () => {
  it("passes expressions, and an alert in words", () => {
    const monitoring = { alerts: [{ condition: "the queue grows" }] };
    expect(check({ packer: { doneWhen: "box.shut", monitoring } })).toEqual([]);
  });

  it("marks the words in each kind of condition", () => {
    const condition = "n > 5 AND the fruit is bruised";
    const problems = check({
      packer: {
        triggers: [{ kind: "condition", value: condition }],
        handoffs: [{ condition }],
        doneWhen: condition,
        escalations: [{ condition }],
      },
    });
    expect(problems.map(({ path }) => fieldName(path.slice(2)))).toEqual([
      "triggers.0.value",
      "handoffs.0.condition",
      "doneWhen",
      "escalations.0.condition",
    ]);
    expect(problems[0]).toMatchObject({
      message: expect.stringContaining("“the fruit is bruised” is in plain words"),
      within: { start: 10, end: 30 },
    });
  });

  it("tells how to turn a comparison with a unit into a test", () => {
    expect(check({ packer: { doneWhen: "wait > 5 minutes" } })[0]?.remedy).toContain("no unit");
  });
});
