import { describe, expect, it } from "vitest";
import { withConfirmedScenarios } from "@/lib/team/dry-run/confirm";
import { newFile } from "./bundle-files";
import { convertTeam, movedFiles } from "./convert-team";
import { overridesFor } from "./sidecar";
import { changeTeam, readTeam, teamContentOf } from "./team-content";

const DEPOT = `team: { name: depot, coordinator: desk }
agents:
  - id: desk
    handoff_rules: [{ condition: kg > 5, target: van }, { condition: otherwise, target: bike }]
  - id: van
  - id: bike
`;

describe("a lone team config whose scenarios were confirmed in the studio", () => {
  const lone = teamContentOf([newFile("depot.yaml", DEPOT)], "team-config");
  const { team } = readTeam(lone);
  const confirmed = withConfirmedScenarios(team);

  it.each([
    ["a file of their own", changeTeam(lone, confirmed)],
    ["the sidecar", { ...lone, sidecar: { overrides: overridesFor(team, confirmed) } }],
  ])("exports them from %s, and loses nothing", (_, content) => {
    const { files, losses } = convertTeam(content, "team-config");
    expect(losses).toEqual([]);
    expect(files.map(({ path }) => path)).toContain("agent-team/test-scenarios.yaml");
    const bundle = movedFiles(files, (path) => path.replace("agent-team/", ""));
    expect(readTeam(teamContentOf(bundle, "team-config")).team.scenarios).toEqual(
      confirmed.scenarios,
    );
  });
});
