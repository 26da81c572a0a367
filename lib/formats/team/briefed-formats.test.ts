import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arbitraryTeam, arbitraryTeamEdit } from "@/test/arbitrary-team";
import type { SourceFiles } from "../content";
import { tidyPrompt } from "../syntax/lines";
import { claudePlugin } from "./claude-plugin/claude-plugin";
import { hostTeam } from "./hosted-team";
import { openclaw } from "./openclaw/openclaw";

const RUNS = { seed: 7, numRuns: 40 };

function expectOwnPaths(files: SourceFiles): void {
  const paths = files.map(({ path }) => path);
  expect(new Set(paths).size).toBe(paths.length);
  expect(paths.filter((path) => /^\/|(?:^|\/)\.\.(?:\/|$)/.test(path))).toEqual([]);
}

describe.each([openclaw, claudePlugin])("$id, for any team", (format) => {
  it("writes files that read back with every prompt, and that an empty edit leaves alone", () => {
    const property = fc.property(arbitraryTeam, (team) => {
      const { files } = format.write(team);
      const read = format.read(files);
      expectOwnPaths(files);
      expect(read.failure).toBeNull();
      expect(read.team.members.map(({ prompt }) => prompt)).toEqual(
        hostTeam(team).team.members.map(({ prompt }) => tidyPrompt(prompt)),
      );
      expect(format.edit(files, read.team)).toEqual(files);
    });
    fc.assert(property, RUNS);
  });

  it("has nothing left to change after an edit", () => {
    const property = fc.property(arbitraryTeam, arbitraryTeamEdit, (team, change) => {
      const next = change(team);
      const files = format.edit(format.write(team).files, next);
      expectOwnPaths(files);
      expect(format.edit(files, next)).toEqual(files);
    });
    fc.assert(property, RUNS);
  });
});
