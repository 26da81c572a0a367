import { expect, it } from "vitest";
import { AGENTS_YAML, TASKS_YAML } from "@/test/sample-crew";
import { newFile } from "../bundle-files";
import { findCrews } from "./crew-files";

function found(texts: Record<string, string>, insist = false): string[][] {
  const files = Object.entries(texts).map(([path, text]) => newFile(path, text));
  return findCrews(files, insist).map(({ root, files }) => [
    root,
    ...files.map(({ path }) => path),
  ]);
}

it("keeps a crew's own folder in its paths, with its module and what stands beside that", () => {
  expect(
    found({
      "src/harbour/config/tasks.yaml": TASKS_YAML,
      "src/harbour/config/agents.yaml": AGENTS_YAML,
      "src/harbour/crew.py": "",
      "src/harbour/main.py": "",
      "src/harbour/.env": "",
    }),
  ).toEqual([
    [
      "src/",
      "harbour/config/agents.yaml",
      "harbour/config/tasks.yaml",
      "harbour/crew.py",
      "harbour/main.py",
    ],
  ]);
});

it("finds two files side by side, in any folder or in none", () => {
  const crew = { "agents.yml": AGENTS_YAML, "tasks.yml": TASKS_YAML, "README.md": "" };
  expect(found({ ...crew, "myconfig/agents.yaml": AGENTS_YAML })).toEqual([
    ["", "agents.yml", "tasks.yml"],
    ["", "myconfig/agents.yaml"],
  ]);
});

it("leaves another system's agents.yaml alone, unless it is told that it is a crew", () => {
  const texts = { "ci/agents.yaml": "linux:\n  cores: 4\n", "ci/my-agents.yaml": AGENTS_YAML };
  expect(found(texts)).toEqual([]);
  expect(found(texts, true)).toEqual([["", "ci/agents.yaml"]]);
});

it("finds a crew whose YAML is broken, so that the fault is reported", () => {
  expect(found({ "a/agents.yaml": 'pilot:\n  backstory: "never closed\n' })).toHaveLength(1);
});
