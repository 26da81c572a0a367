import { describe, expect, it } from "vitest";
import { checkTeamModel } from "@/lib/rules/team/check-team";
import { runScenarios } from "./dry-run/run-scenarios";
import { appointCoordinator, removeMember, renameMember } from "./edit-members";
import { makeTeam } from "./team";
import { TEMPLATE_IDS, templateTeam } from "./templates/templates";

const desk = makeTeam({
  coordinator: "desk",
  members: [
    { id: "desk", roleType: "coordinator", handoffs: [{ target: "picker" }, { target: "packer" }] },
    { id: "picker" },
    { id: "packer" },
  ],
  workflows: [{ name: "Order", steps: [{ member: "picker" }, { member: "packer" }] }],
});

describe("renaming a member", () => {
  it.each(TEMPLATE_IDS)("leaves %s without findings, and its scenarios passing", (id) => {
    const original = templateTeam(id, "en");
    const team = original.members.reduce((t, _, at) => renameMember(t, at, `m${at}`), original);
    expect(team.coordinator).toBe("m0");
    expect(checkTeamModel(team)).toEqual([]);
    expect(runScenarios(team, team.scenarios).results.flatMap((r) => r.difference ?? [])).toEqual(
      [],
    );
  });

  it("moves no reference while another member has the old id", () => {
    const twins = { ...desk, members: [...desk.members, { ...desk.members[1] }] };
    expect(renameMember(twins, 3, "porter").members[0].handoffs[0].target).toBe("picker");
  });
});

it("removes a member with the handoffs to it and its steps", () => {
  const team = removeMember(desk, 1);
  expect(team.members.map(({ id }) => id)).toEqual(["desk", "packer"]);
  expect(team.members[0].handoffs.map(({ target }) => target)).toEqual(["packer"]);
  expect(team.workflows[0].steps.map(({ member }) => member)).toEqual(["packer"]);
  expect(removeMember(desk, 0).coordinator).toBeNull();
});

it("keeps to one coordinator when another is appointed", () => {
  const team = appointCoordinator(desk, "packer");
  expect(team.coordinator).toBe("packer");
  expect(team.members.map(({ roleType }) => roleType)).toEqual([
    "specialist",
    "specialist",
    "coordinator",
  ]);
});

it("takes a removed member's grants away, but never so that a store opens to all", () => {
  const dataStores = [{ access: ["picker", "packer"] }, { access: ["picker"] }];
  const team = removeMember(makeTeam({ ...desk, resources: { dataStores } }), 1);
  expect(team.resources.dataStores.map(({ access }) => access)).toEqual([["packer"], ["picker"]]);
});
