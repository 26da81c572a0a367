import { expect, it } from "vitest";
import { type Agent, blankAgent } from "@/lib/agent/agent";
import { createContent } from "@/lib/formats/agent-content";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { makeTeam } from "@/lib/team/team";
import { templateTeam } from "@/lib/team/templates/templates";
import { capability } from "@/test/capabilities";
import { gapChanges, gapsGate } from "./gaps-gate";

const NEWS = capability("skill:news", { dataSource: { name: "Reuters", isRegistered: false } });

const subject = (change: Partial<Agent>) => ({
  content: createContent({ ...blankAgent(), name: "desk", ...change }, "claude"),
  catalog: [NEWS],
  others: [],
  pinned: [],
  settings: {},
});

it("only advises an agent that lists tools which the studio does not know", () => {
  const gate = gapsGate(subject({ tools: { allow: ["mcp__jira__search"], deny: [] } }));
  expect(gate).toMatchObject({ status: "not_applicable", findings: [{ severity: "info" }] });
});

it("names the member of a team whose tool is missing", () => {
  const content = createTeamContent(templateTeam("sales", "en"), "muster");
  const { status, findings } = gapsGate({ content });
  expect(status).toBe("fail");
  expect(findings[0]?.message).toMatch(/^`[\w-]+`: `mcp__muster__lead_score` computes/);
  const catalog = [capability("mcp__muster__lead_score")];
  expect(gapsGate({ content, catalog })).toMatchObject({ status: "pass" });
});

it("tells a reviewer of new gaps and outside data, and of gaps that close", () => {
  const plain = subject({});
  const changed = subject({ skills: ["news"], computedOutputs: [{ label: "fee", tool: null }] });
  expect(gapChanges({ before: plain, after: changed }).map(({ text }) => text)).toEqual([
    "Opens 1 blocking gap",
    "Uses data from an outside source",
  ]);
  expect(gapChanges({ before: changed, after: plain })).toMatchObject([{ tone: "good" }]);
  expect(gapChanges({ before: changed, after: changed })).toEqual([]);
});

const teamWith = (...ids: string[]) => {
  const members = ids.map((id) => ({ id, tools: { allow: ["mcp__zendesk"] } }));
  return { ...subject({}), content: createTeamContent(makeTeam({ members }), "muster") };
};

it("says once what is true of several members, and tells a reviewer only of the newcomer", () => {
  const [before, after] = [teamWith("desk", "care"), teamWith("desk", "care", "tech")];
  expect(gapsGate(after).findings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^`desk`, `care` and `tech`: .*`mcp__zendesk`/),
  ]);
  expect(gapChanges({ before, after })).toMatchObject([
    { detail: [expect.stringMatching(/^`tech`: /)] },
  ]);
});
