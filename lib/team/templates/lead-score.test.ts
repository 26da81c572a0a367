import { describe, expect, it } from "vitest";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { LEAD_SCORE, LEAD_SCORE_ID } from "@/lib/catalog/formula/lead-score";
import { TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { createTeamContent, readTeam } from "@/lib/formats/team/team-content";
import type { Team } from "../team";
import { templateTeam } from "./templates";

const qualifierOf = ({ members }: Team) => members.find(({ id }) => id === "lead-qualifier");

describe.each(LANGUAGES)("the lead qualifier in %s", (language) => {
  const team = templateTeam("sales", language);

  it("is told every choice that the score's formula takes, and none of its points", () => {
    const prompt = qualifierOf(team)?.prompt;
    for (const choice of LEAD_SCORE.inputs.flatMap(({ choices }) => choices)) {
      expect(prompt).toContain(`\`${choice}\``);
    }
    expect(prompt).not.toMatch(/\b[12]5\b/);
  });

  it.each(TEAM_FORMAT_IDS)("still requires the formula when kept as %s", (format) => {
    expect(qualifierOf(readTeam(createTeamContent(team, format)).team)).toMatchObject({
      bindings: [{ id: LEAD_SCORE_ID, required: true }],
      computedOutputs: [{ label: "score", tool: LEAD_SCORE_ID }],
    });
  });
});
