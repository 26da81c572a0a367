import { describe, expect, it } from "vitest";
import type { RawFile } from "@/lib/formats/source-file";
import { seeAsHost } from "@/lib/hosts/see-as-host";
import { compareWithModel, decode } from "./compare-with-model";
import { CLAUDE_FIXTURES } from "./fixtures/claude";
import { CODEX_FIXTURES, CODEX_KEY_FIXTURES } from "./fixtures/codex";
import { type Fixture, toFile } from "./fixtures/fixture";
import { GEMINI_FIXTURES } from "./fixtures/gemini";
import { OPENCODE_FIXTURES } from "./fixtures/opencode";
import { REAL_HOSTS } from "./real-hosts";
import { filesThatStopOpenCode } from "./real-opencode";

function placed(fixtures: readonly Fixture[], pattern: string): RawFile[] {
  return fixtures.map((fixture) => toFile(fixture, pattern.replace("*", fixture.name)));
}

describe("Claude Code", () => {
  it("reads each awkward file as the model predicts", async () => {
    const files = placed(CLAUDE_FIXTURES, ".claude/agents/*.md");
    const { seen, predicted } = await compareWithModel(REAL_HOSTS.claude, files);
    expect(seen).toEqual(predicted);
  });
});

describe("Gemini CLI", () => {
  it("reads each awkward file as the model predicts", async () => {
    const files = placed(GEMINI_FIXTURES, ".gemini/agents/*.md");
    const { seen, predicted } = await compareWithModel(REAL_HOSTS.gemini, files);
    expect(seen).toEqual(predicted);
  });
});

describe("Codex", () => {
  it("reads each awkward file as the model predicts", async () => {
    const files = placed(CODEX_FIXTURES, ".codex/agents/*.toml");
    const { seen, predicted } = await compareWithModel(REAL_HOSTS.codex, files);
    expect(seen).toEqual(predicted);
  });

  it("takes for each key the type of value that the model expects", async () => {
    const files = placed(CODEX_KEY_FIXTURES, ".codex/agents/*.toml");
    const everyName = new Set(CODEX_KEY_FIXTURES.map(({ name }) => name));
    const { agents } = await REAL_HOSTS.codex.observe(files, everyName);
    const expected = files.flatMap((file) => {
      const view = seeAsHost("codex", decode(file));
      return view?.loads ? view.name : [];
    });
    expect(agents.map(({ name }) => name).sort()).toEqual(expected.sort());
  });
});

describe("OpenCode", () => {
  const files = placed(OPENCODE_FIXTURES, ".opencode/agents/*.md");
  const stopping = files.filter((file) => {
    const view = seeAsHost("opencode", decode(file));
    return view?.loads === false && view.reason.includes("whole project");
  });

  it("refuses the whole project for each file where the model says so", async () => {
    expect(stopping).not.toEqual([]);
    expect(await filesThatStopOpenCode(stopping)).toEqual(stopping.map(({ path }) => path));
  });

  it("reads each other awkward file as the model predicts", async () => {
    const others = files.filter((file) => !stopping.includes(file));
    const { seen, predicted } = await compareWithModel(REAL_HOSTS.opencode, others);
    expect(seen).toEqual(predicted);
  });
});
