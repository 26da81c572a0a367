import { describe, expect, it } from "vitest";
import { noteAbout, refusal, viewerFor } from "@/test/host-view";

const see = viewerFor("codex", ".codex/agents/file.toml");
const AGENT = 'name = "tides"\ndescription = " Café tides. "\ndeveloper_instructions = "Check."\n';

describe("Codex", () => {
  it("trims the description and grants every tool", () => {
    expect(see(AGENT)).toMatchObject({
      name: "tides",
      description: "Café tides.",
      tools: null,
      denied: [],
    });
  });

  it("can take the shell away, but not writing", () => {
    expect(see(`${AGENT}[features]\nshell_tool = false`)).toMatchObject({ denied: ["Bash"] });
    expect(see(`${AGENT}sandbox_mode = "read-only"`)).toMatchObject({
      denied: [],
      ...noteAbout("can still write"),
    });
  });

  it.each([
    ['color = "green"', "color is not allowed"],
    ['tools = ["Read"]', "must be a table"],
    ['sandbox_mode = "readonly"', "one of read-only"],
    ['nickname_candidates = ["Ebb", "Ebb"]', "different names"],
    ['model = "C:\\users"', "line 4"],
  ])("refuses %j", (line, words) => {
    expect(see(AGENT + line)).toEqual(refusal(words));
  });

  it("refuses a blank required key", () => {
    expect(see(AGENT.replace("Check.", " "))).toEqual(refusal("developer_instructions"));
  });

  it("takes UTF-8 with a byte-order mark, and no other encoding", () => {
    expect(see(AGENT, { encoding: "utf-8-bom" })).toMatchObject({ loads: true });
    expect(see(AGENT, { encoding: "windows-1252" })).toEqual(refusal("Windows-1252"));
  });
});
