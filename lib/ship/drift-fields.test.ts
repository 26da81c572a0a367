import { expect, it } from "vitest";
import { type AgentChange, blankAgent } from "@/lib/agent/agent";
import { carryFields } from "./drift-fields";

function carry(draft: AgentChange, base: AgentChange, disk: AgentChange, written = base) {
  const agent = (fields: AgentChange) => ({ ...blankAgent(), ...fields });
  const sides = { base: agent(base), disk: agent(disk), written: agent(written) };
  return carryFields({ ...sides, draft: agent(draft), home: "claude" });
}

const only = (...allow: string[]) => ({ tools: { allow, deny: [] } });

it("adds and takes away tools, and keeps one that the host could not name", () => {
  const { ours } = carry(
    only("Read", "Grep", "mcp__sea"),
    only("Read", "Grep"),
    only("Read", "Bash"),
  );
  expect(ours).toEqual(only("Read", "mcp__sea", "Bash"));
});

it("keeps a limit that the host had lost, when only a denial was added", () => {
  const { ours } = carry(only("Read"), {}, { tools: { allow: null, deny: ["Bash"] } });
  expect(ours).toEqual({ tools: { allow: ["Read"], deny: ["Bash"] } });
});

it("merges a line added at the end with an edit to the last line", () => {
  const merged = carry(
    { prompt: "Use GMT." },
    { prompt: "Use UTC." },
    { prompt: "Use UTC.\nBe brief." },
  );
  expect(merged).toMatchObject({ clean: true, ours: { prompt: "Use GMT.\nBe brief." } });
});

it("clashes over a host's key that both changed, and takes the others", () => {
  const keys = (opencode: Record<string, number>) => ({ hosts: { opencode } });
  const draft = keys({ temperature: 0.1 });
  expect(
    carry(draft, keys({ temperature: 0.5 }), keys({ temperature: 0.9, steps: 3 }), draft),
  ).toEqual({
    clean: false,
    ours: keys({ temperature: 0.1, steps: 3 }),
    theirs: keys({ temperature: 0.9, steps: 3 }),
    notes: [],
  });
});
