import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { packaged } from "@/lib/formats/team/openclaw/edit-package";
import { TEAM_FORMATS } from "@/lib/formats/team/team-formats";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { slugFor } from "@/lib/text/slug-for";
import { deskTeam } from "@/test/desk-team";
import { FAKE_TOKEN, fakeGateway } from "@/test/fake-gateway";
import { consentsOf, gatewayScene } from "@/test/gateway-scene";
import { filesOf, gatewayTarget, latestOf, uninstalling, versionOf } from "@/test/gateway-target";
import { addAgents, auditTrail, importFiles, must, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { readInstallations } from "../install/read-installations";
import { readGatewayFiles } from "./read-gateway-files";

studioForEachTest();

const [MANAGER, CHECKER, PAYER] = [
  "refund-desk-manager",
  "refund-desk-checker",
  "refund-desk-payer",
] as const;
const AWAY = uninstalling("refund-desk");

async function installed() {
  const scene = await gatewayScene();
  const request = await versionOf(deskTeam());
  must(await scene.apply(request, "manager_tools"));
  scene.gateway.requests.length = 0;
  return { ...scene, request };
}

describe("installing", () => {
  it("makes each member, with its limits, in one patch, and fills in the package", async () => {
    const { gateway, plan, apply, teams, packageText } = await gatewayScene();
    const request = await versionOf(deskTeam());
    const seen = await plan(request);
    expect(seen.consents).toMatchObject([
      { kind: "manager_tools", message: expect.stringContaining("`write`") },
    ]);
    expect(seen.notes.join()).toContain("`openclaw.json`");
    expect([gateway.writes(), fs.existsSync(teams)]).toEqual([[], false]);

    must(await apply(request, "manager_tools"));
    expect(gateway.entries).toMatchObject({
      [MANAGER]: {
        name: "Front Desk",
        subagents: { allowAgents: [CHECKER, PAYER], requireAgentId: true },
        tools: { allow: ["read", "sessions_spawn", "sessions_yield", "subagents", "write"] },
      },
      [CHECKER]: { name: "Checker", tools: { allow: ["read"] }, skills: [] },
    });
    expect(gateway.writes().filter((method) => method === "config.patch")).toHaveLength(1);
    expect(gateway.textOf(`${CHECKER}/AGENTS.md`)).toMatch(
      /Compare the request.*hand to `refund-desk-manager`.*Cite the clause/s,
    );
    expect(gateway.textOf(`${MANAGER}/AGENTS.md`)).toMatch(
      /`sessions_spawn`.*agentId: "refund-desk-payer"/s,
    );
    expect(packageText("refund-desk/agents/payer/agent.md")).toMatch(
      /^agentId: "?refund-desk-payer"?$/m,
    );
  });

  it("makes no call that writes, and records nothing, the second time", async () => {
    const { gateway, apply, request } = await installed();
    const trail = await auditTrail();
    expect(must(await apply(request)).designs).toMatchObject([{ change: "unchanged" }]);
    expect([gateway.writes(), await auditTrail()]).toEqual([[], trail]);
  });

  it("takes every template, in either language", async () => {
    const { gateway, apply } = await gatewayScene();
    const teams = TEMPLATE_IDS.flatMap((id) => [templateTeam(id, "en"), templateTeam(id, "zh")]);
    await importFiles(
      teams.flatMap((team) => filesOf(team)),
      { adopt: true },
    );
    const designs = teams.map(({ name }) => ({ slug: slugFor(name) }));
    must(await apply({ action: "install", designs }, "manager_tools"));
    const members = teams.flatMap((team) => packaged(team).team.members);
    expect(Object.keys(gateway.entries)).toHaveLength(1 + members.length);
  });

  it("takes an agent by itself, with no package, and keeps it clear of `main`", async () => {
    const { gateway, apply, teams } = await gatewayScene();
    await addAgents("main");
    must(await apply(await latestOf("main")));
    expect(gateway.entries).toEqual({
      main: {},
      "main-2": expect.objectContaining({ tools: { allow: ["read"] } }),
    });
    expect(gateway.textOf("main-2/AGENTS.md")).toBe(
      "You read tide tables.\n\nGive times in UTC.\n",
    );
    expect(fs.existsSync(teams)).toBe(false);
  });

  it("keeps apart two teams whose members would get one id", async () => {
    const { gateway, apply } = await installed();
    const other = deskTeam({ name: "Refund", payer: { id: "desk-payer", prompt: "Pay twice." } });
    must(await apply(await versionOf(other), "manager_tools"));
    expect(gateway.textOf(`${PAYER}-2/AGENTS.md`)).toContain("Pay twice.");
    expect(gateway.textOf(`${PAYER}/AGENTS.md`)).toContain("Record the payment.");
  });

  it("asks before a scoped tool becomes the whole tool", async () => {
    const { plan } = await gatewayScene();
    const request = await versionOf(deskTeam({ payer: { tools: { allow: ["Bash(git:*)"] } } }));
    expect(consentsOf(await plan(request))).toContain("wider_access:refund-desk:openclaw");
  });
});

describe("upgrading", () => {
  it("removes a member that left, and asks about the manager's tools only when they grow", async () => {
    const { gateway, plan, apply, teams, request } = await installed();
    const members = deskTeam().members.filter(({ id }) => id !== "payer");
    must(await apply(await versionOf(deskTeam({ members }))));
    expect(Object.keys(gateway.entries)).toEqual(["main", MANAGER, CHECKER]);
    expect(gateway.entries[MANAGER]).toMatchObject({
      subagents: { allowAgents: [CHECKER] },
      tools: { allow: expect.not.arrayContaining(["write"]) },
    });
    expect(fs.readdirSync(`${teams}/refund-desk/agents`)).toEqual(["checker", "manager"]);

    must(await apply(request));
    const wider = await versionOf(deskTeam({ payer: { tools: { allow: null } } }));
    expect(consentsOf(await plan(wider))).toEqual([`manager_tools:${MANAGER}`]);
    must(await apply(wider, "manager_tools"));
    expect([gateway.entries[MANAGER]?.tools, gateway.entries[PAYER]?.tools]).toEqual([{}, {}]);
  });

  it("shows what a person changed, replaces it only with consent, and leaves their other settings", async () => {
    const { gateway, target, plan, apply, request } = await installed();
    gateway.write(`${CHECKER}/SOUL.md`, "Mine.");
    gateway.entries[PAYER] = {
      ...gateway.entries[PAYER],
      tools: { allow: ["exec"] },
      model: "mock/m2",
    };

    const installations = await readInstallations(db(), {});
    const texts = must(await readGatewayFiles(target, installations));
    const drifted = installations
      .flatMap(({ files }) => files)
      .filter(({ path, text }) => texts.get(path) !== text);
    expect(drifted.map(({ path }) => path)).toEqual([`${CHECKER}/SOUL.md`, `${PAYER}/settings`]);
    expect(consentsOf(await plan(request))).toEqual([
      `replace_file:${CHECKER}`,
      `replace_file:${PAYER}`,
    ]);
    expect([(await apply(request)).ok, gateway.writes()]).toEqual([false, []]);

    must(await apply(request, "replace_file"));
    expect(gateway.entries[PAYER]).toMatchObject({
      tools: { allow: ["read", "write"] },
      model: "mock/m2",
    });
  });

  it("makes a member again that someone deleted, without asking", async () => {
    const { gateway, apply, request } = await installed();
    gateway.answer("agents.delete", { agentId: PAYER });
    must(await apply(request));
    expect(gateway.entries[MANAGER]).toMatchObject({
      subagents: { allowAgents: [CHECKER, PAYER] },
    });
  });
});

describe("what is not Muster's", () => {
  it("takes over an agent only with consent, and gives it back at uninstall", async () => {
    const { gateway, plan, apply } = await gatewayScene();
    const theirs = { name: "Mine", identity: { name: "Me" }, tools: { alsoAllow: ["browser"] } };
    gateway.entries[PAYER] = structuredClone(theirs);
    gateway.write(`${PAYER}/AGENTS.md`, "My rules.");
    gateway.write(`${PAYER}/IDENTITY.md`, "- Name: Me\n");
    const request = await versionOf(deskTeam());
    expect(consentsOf(await plan(request))).toContain(`take_over_agent:${PAYER}`);
    expect([(await apply(request, "manager_tools")).ok, gateway.writes()]).toEqual([false, []]);

    must(await apply(request, "manager_tools", "take_over_agent"));
    must(await apply(await versionOf(deskTeam({ payer: { prompt: "Pay.", model: "mock/m2" } }))));
    expect(gateway.entries[PAYER]).toMatchObject({ name: "Payer", model: "mock/m2" });
    must(await apply(AWAY));
    expect(gateway.entries).toEqual({ main: {}, [PAYER]: theirs });
    expect(["AGENTS.md", "IDENTITY.md"].map((name) => gateway.textOf(`${PAYER}/${name}`))).toEqual([
      "My rules.",
      "- Name: Me\n",
    ]);
    expect(consentsOf(await plan(request))).toContain(`take_over_agent:${PAYER}`);
  });

  it("does not delete an agent that someone made in place of Muster's", async () => {
    const { gateway, apply } = await installed();
    gateway.answer("agents.delete", { agentId: PAYER });
    gateway.answer("agents.create", { name: PAYER });
    must(await apply(AWAY));
    expect(Object.keys(gateway.entries)).toEqual(["main", PAYER]);
  });

  it("leaves workspaces at uninstall, and asks about a changed file when installing again", async () => {
    const { gateway, plan, apply, teams, request } = await installed();
    gateway.write(`${CHECKER}/MEMORY.md`, "Remember.");
    gateway.write(`${CHECKER}/SOUL.md`, "Mine.");
    fs.appendFileSync(`${teams}/refund-desk/team.md`, "Mine.");
    must(await apply(AWAY));
    expect([Object.keys(gateway.entries), fs.readdirSync(`${teams}/refund-desk`)]).toEqual([
      ["main"],
      ["team.md"],
    ]);

    for (const [path, { text }] of gateway.files) gateway.write(path, text);
    expect(consentsOf(await plan(request))).toEqual([
      `manager_tools:${MANAGER}`,
      `replace_file:${CHECKER}`,
      "replace_file:~/.agents/teams/refund-desk/",
    ]);
    must(await apply(request, "manager_tools", "replace_file"));
    expect(gateway.textOf(`${CHECKER}/MEMORY.md`)).toBe("Remember.");
  });

  it("stops at a person's file in a workspace that had no agent, and then asks", async () => {
    const { gateway, plan, apply } = await gatewayScene();
    gateway.write(`${PAYER}/AGENTS.md`, "My rules.");
    const request = await versionOf(deskTeam());
    expect(await apply(request, "manager_tools")).toMatchObject({ error: { code: "conflict" } });
    expect([Object.keys(gateway.entries), gateway.textOf(`${PAYER}/AGENTS.md`)]).toEqual([
      ["main"],
      "My rules.",
    ]);
    expect(consentsOf(await plan(request))).toContain(`replace_file:${PAYER}`);
    must(await apply(request, "manager_tools", "replace_file"));
  });

  it("asks before filling in a person's own package, and puts it back at uninstall", async () => {
    const { files } = TEAM_FORMATS.openclaw.write(deskTeam());
    const { plan, apply, packageText } = await gatewayScene(
      Object.fromEntries(files.map(({ path, text }) => [`teams/refund-desk/${path}`, text])),
    );
    const request = await versionOf(deskTeam(), "openclaw");
    expect(consentsOf(await plan(request))).toEqual(["replace_file:~/.agents/teams/refund-desk/"]);
    must(await apply(request, "replace_file"));
    expect(must(await apply(request)).designs).toMatchObject([{ change: "unchanged" }]);
    must(await apply(AWAY));
    expect(files.map(({ path }) => packageText(`refund-desk/${path}`))).toEqual(
      files.map(({ text }) => text),
    );
  });

  it("keeps the package while another gateway has the team", async () => {
    const { apply, request, teams } = await installed();
    const second = await gatewayTarget((await fakeGateway()).address, FAKE_TOKEN);
    must(await second.apply(request, "manager_tools"));
    must(await apply(AWAY));
    expect(fs.readdirSync(teams)).toEqual(["refund-desk"]);
    must(await second.apply(AWAY));
    expect(fs.readdirSync(teams)).toEqual([]);
  });
});
