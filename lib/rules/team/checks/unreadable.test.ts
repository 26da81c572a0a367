import { describe, expect, it } from "vitest";
import { teamConfigOf } from "@/test/team-config-of";
import { checkTeam } from "../check-team";

describe("unreadable", () => {
  it("is the only finding on YAML that cannot be read, and stands at the fault", () => {
    const findings = checkTeam(teamConfigOf("team:\n  name: orchard\nagents:\n  - id: [desk\n"));
    expect(findings).toMatchObject([
      { rule: "unreadable", severity: "error", file: "team-config.yaml" },
    ]);
    expect(findings[0]?.start.line).toBeGreaterThanOrEqual(4);
  });
});
