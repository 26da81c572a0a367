import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeTeam } from "@/lib/team/team";
import { applyChanges } from "@/lib/team/team-path";
import { arbitraryTeam } from "@/test/arbitrary-team";
import { newFile } from "./bundle-files";
import { musterTeam } from "./muster-team";
import type { TeamReading } from "./team-format";

const HARBOUR = `muster: 1
kind: team
name: Harbour Office
members:
  - id: pilot
    tools:
      allow: [Read, Grep]
    handoffs:
      - condition: ship.tons > 500
        target: tug
    prompt: |-
      Guide ships in.

      Mind the tide.

  - id: tug
scenarios:
  - id: heavy
    input: { ship: { tons: 501 } }
    expected: { route: [pilot, tug] }
`;

const read = (text: string): TeamReading => musterTeam.read([newFile("harbour.muster.yaml", text)]);

describe("Muster's own team format", () => {
  it("writes only what is set, the way that a person would", () => {
    expect(musterTeam.write(read(HARBOUR).team)).toEqual({
      files: [newFile("harbour-office.muster.yaml", HARBOUR)],
      losses: [],
    });
  });

  it("loses nothing, whether it is written or edited", () => {
    const property = fc.property(arbitraryTeam, arbitraryTeam, (team, other) => {
      const { files } = musterTeam.write(team);
      expect(musterTeam.read(files)).toMatchObject({ problems: [], failure: null });
      expect(musterTeam.read(files).team).toEqual(team);
      expect(musterTeam.read(musterTeam.edit(files, other)).team).toEqual(other);
    });
    fc.assert(property, { seed: 3, numRuns: 30 });
  }, 60_000);

  it("reports a wrong key or value at its place, and reads the rest", () => {
    const text = HARBOUR.replace("handoffs:", "handofs:").replace(
      "members:",
      "pattern: pipelin\n$&",
    );
    const { team, problems, failure } = read(text);
    expect(failure).toBeNull();
    expect(team.members[0]).toMatchObject({ handoffs: [], tools: { allow: ["Read", "Grep"] } });
    expect(problems.map(({ span, remedy }) => [text.slice(span.start, span.end), remedy])).toEqual([
      ["pipelin", "Did you mean `pipeline`?"],
      ["handofs", "Did you mean `handoffs`?"],
    ]);
  });

  it("keeps comments and what it could not read through an edit", () => {
    const text = HARBOUR.replace(
      "- id: tug",
      "- id: tug # small\n    berth: 4\n    temperature: warm",
    );
    const next = applyChanges(read(text).team, [{ path: ["members", 1, "id"], value: "barge" }]);
    const [edited] = musterTeam.edit([newFile("a.muster.yaml", text)], next);
    expect(edited.text).toBe(text.replace("id: tug", "id: barge"));
  });

  it("refuses a newer version of the format, and does not edit it", () => {
    const files = [newFile("a.muster.yaml", HARBOUR.replace("muster: 1", "muster: 2"))] as const;
    expect(musterTeam.read([...files]).failure?.remedy).toBe("Update Muster.");
    expect(musterTeam.edit([...files], makeTeam())).toEqual(files);
  });

  it("refuses more members than the limit", () => {
    const text = `muster: 1\nkind: team\nmembers:\n${"  - id: a\n".repeat(201)}`;
    expect(read(text).failure?.message).toBe("The team has 201 members, and the limit is 200.");
  });

  it("finds teams, and leaves agents", () => {
    const files = [
      newFile("teams/h.yaml", HARBOUR),
      newFile("a.muster.yaml", "muster: 1\nkind: agent\n"),
    ];
    expect(musterTeam.findBundles(files, true)).toEqual([
      { root: "teams/", files: [newFile("h.yaml", HARBOUR)] },
    ]);
  });
});
