import { describe, expect, it } from "vitest";
import { newFile } from "../bundle-files";
import { findConfigs } from "./find-configs";

const HARBOUR =
  "team:\n  name: harbour\nagents:\n  - id: pilot\n    system_prompt: prompts/pilot.md\n  - id: tug\n";
const BAKERY = "team:\n  name: bakery\nagents:\n  - id: baker\n";

function found(files: Record<string, string>, insist = false): string[][] {
  const all = Object.entries(files).map(([path, text]) => newFile(path, text));
  return findConfigs(all, insist).map(({ root, files }) => [
    root,
    ...files.map(({ path }) => path),
  ]);
}

describe("finding team-configs", () => {
  it("knows them by their content, and gives each in a folder its own files", () => {
    const files = {
      "ops/a.yml": HARBOUR,
      "ops/b.yaml": BAKERY,
      "ops/prompts/pilot.md": "Steer.",
      "ops/workflow.md": "The pilot calls the tug.",
      "ops/README.md": "About the pilot and the tug.",
    };
    expect(found(files)).toEqual([
      ["ops/", "a.yml", "prompts/pilot.md", "workflow.md"],
      ["ops/", "b.yaml"],
    ]);
  });

  it("leaves a workflow.md that is about something else", () => {
    expect(found({ "team-config.yaml": HARBOUR, "workflow.md": "Branch, then merge." })).toEqual([
      ["", "team-config.yaml"],
    ]);
  });

  it("finds one that is broken, so that it is reported", () => {
    expect(found({ "a.yaml": `${BAKERY}  - [`, "b/team-config.yaml": "" })).toHaveLength(2);
  });

  it.each([
    ["people", "team:\n  name: Web\n  members:\n    - name: A\n      role: Designer\n"],
    ["an index of agents", "agents:\n  - name: reviewer\n    description: Reviews\n"],
    ["a build pipeline", "steps:\n  - command: make\n    agents:\n      queue: fast\n"],
    ["Muster's own format", "muster: 1\nkind: team\npattern: mesh\nmembers:\n  - id: a\n"],
  ])("does not take %s for one", (_, text) => {
    expect(found({ "data.yaml": text })).toEqual([]);
  });

  it("takes a bare list of agents when the format was named", () => {
    expect(found({ "data.yaml": "agents:\n  - id: a\n" }, true)).toEqual([["", "data.yaml"]]);
  });
});
