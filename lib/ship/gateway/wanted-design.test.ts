import { expect, it } from "vitest";
import type { TeamContent } from "@/lib/formats/content";
import { openclaw } from "@/lib/formats/team/openclaw/openclaw";
import { createTeamContent, teamContentOf } from "@/lib/formats/team/team-content";
import type { Team } from "@/lib/team/team";
import { deskTeam } from "@/test/desk-team";
import { must } from "@/test/studio";
import { plainTextWarning } from "./plain-text-warning";
import { wantedDesign } from "./wanted-design";

function wanted(team: Team, content: TeamContent = createTeamContent(team, "muster")) {
  const { agents, losses } = must(
    wantedDesign(content, { idOf: (id) => `t-${id}`, providers: ["anthropic"] }),
  );
  return { parts: new Map(agents.map(({ agentId, parts }) => [agentId, parts])), losses };
}

it("adds a manager to members that only hand off to each other", () => {
  const { parts } = wanted(deskTeam({ coordinator: null, desk: { roleType: "specialist" } }));
  expect(parts.get("t-manager")).toMatchObject({
    "subagents.allowAgents": ["t-checker", "t-desk", "t-payer"],
  });
  expect(parts.get("t-desk")?.["AGENTS.md"]).toMatch(/hand to `t-payer`.*`Next: <member>`/s);
});

it("keeps the handoffs that a package has only in words, and tells the manager the real ids", () => {
  const { parts } = wanted(deskTeam(), teamContentOf(openclaw.write(deskTeam()).files, "openclaw"));
  expect(parts.get("t-manager")?.["AGENTS.md"]).toMatch(
    /hand to `payer`.*\(`payer`\): `agentId: "t-payer"`/s,
  );
});

it("makes room for instructions that OpenClaw would cut", () => {
  const { parts, losses } = wanted(deskTeam({ payer: { prompt: "Pay. ".repeat(5000).trim() } }));
  expect(parts.get("t-payer")).toMatchObject({ bootstrapMaxChars: 26_000 });
  expect(parts.get("t-checker")).not.toHaveProperty("bootstrapMaxChars");
  expect(losses).toContainEqual(expect.objectContaining({ field: "prompt" }));
});

it("names a model only where the gateway has its provider", () => {
  const { parts, losses } = wanted(
    deskTeam({ payer: { model: "haiku" }, checker: { model: "gpt-5" } }),
  );
  expect([parts.get("t-payer")?.model, parts.get("t-checker")?.model]).toEqual([
    "anthropic/claude-haiku-4-5",
    undefined,
  ]);
  expect(losses.find(({ field }) => field === "model")?.message).toMatch(
    /no provider for `gpt-5`.*`checker`/,
  );
});

it("lets no text in a setting read a variable of the gateway's", () => {
  const { parts } = wanted(
    deskTeam({ payer: { role: " Chief  payer", description: `Pays $\{KEY}.` } }),
  );
  expect(parts.get("t-payer")).toMatchObject({ name: "Chief payer", description: "Pays $ {KEY}." });
});

it("reports that a worker cannot spawn", () => {
  const { parts, losses } = wanted(deskTeam({ payer: { tools: { allow: ["Read", "Agent"] } } }));
  expect(parts.get("t-payer")).toMatchObject({ "tools.allow": ["read"] });
  expect(losses.map(({ message }) => message).join()).toContain("without Agent. (`payer`)");
});

it("warns of plain ws:// only beyond this machine", () => {
  const addresses = ["ws://claw.test", "wss://claw.test", "ws://localhost:1", "ws://[::1]:1"];
  expect(addresses.map((address) => plainTextWarning(address) !== null)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
