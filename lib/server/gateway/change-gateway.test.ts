import fs from "node:fs";
import { expect, it } from "vitest";
import type { ShipRequest } from "@/lib/ship/plan";
import type { Team } from "@/lib/team/team";
import { deskTeam } from "@/test/desk-team";
import type { FakeGateway } from "@/test/fake-gateway";
import { Refused } from "@/test/fake-gateway-agents";
import { failureOf, gatewayScene } from "@/test/gateway-scene";
import { uninstalling, versionOf } from "@/test/gateway-target";
import { connect, must, owner, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { getStatus } from "../link/get-status";

studioForEachTest();

const AWAY = uninstalling("refund-desk");
const FIRST = pairOf(deskTeam());
const SECOND = pairOf(deskTeam({ desk: { role: "Reception" }, payer: { id: "cashier" } }));

/** A manager and one worker make every kind of call, and each call is a case below. */
function pairOf(team: Team): Team {
  return { ...team, members: team.members.filter(({ id }) => id !== "checker") };
}

/** The agents that exist, each with its settings and files. */
function stateOf({ entries, files }: FakeGateway) {
  const texts = [...files].filter(([path]) => entries[path.replace(/\/.*/, "")]);
  return {
    entries: structuredClone(entries),
    texts: new Map(texts.map(([path, { text }]) => [path, text])),
  };
}

function onWrite(gateway: FakeGateway, count: number, act: () => void): void {
  gateway.requests.length = 0;
  gateway.intercept = () => {
    if (gateway.writes().length !== count) return;
    gateway.intercept = () => {};
    act();
  };
}

async function upgradeScene() {
  const scene = await gatewayScene();
  const requests = [await versionOf(FIRST), await versionOf(SECOND), AWAY];
  const run = (request: ShipRequest) => scene.apply(request, "manager_tools");
  return { ...scene, requests, run };
}

it("finishes an install, an upgrade and an uninstall wherever the gateway stops, asking nothing more", async () => {
  const { gateway, requests, run } = await upgradeScene();
  const expected = [];
  for (const request of requests) {
    must(await run(request));
    expected.push(stateOf(gateway));
  }
  for (let count = 1, hasStopped = true; hasStopped; count++) {
    hasStopped = false;
    gateway.files.clear();
    for (const [at, request] of requests.entries()) {
      onWrite(gateway, count, () => (gateway.isStopped = true));
      const result = await run(request);
      if (gateway.isStopped) {
        expect(failureOf(result)).toMatch(
          /stopped halfway and could not undo.*Doing the same again/,
        );
        [hasStopped, gateway.isStopped] = [true, false];
        must(await run(request));
      }
      expect(stateOf(gateway), `request ${at}, write ${count}`).toEqual(expected[at]);
    }
  }
});

it("shows a half-made team as drift and uninstalls it, wherever the gateway stopped", async () => {
  const { gateway, apply, plan } = await gatewayScene();
  const request = await versionOf(FIRST);
  const shown = async () => must(await getStatus(owner, {})).targets[0]?.files;
  for (let count = 1; ; count++) {
    onWrite(gateway, count, () => (gateway.isStopped = true));
    if ((await apply(request, "manager_tools")).ok) break;
    gateway.isStopped = false;
    expect(await shown()).toMatchObject([
      { path: "refund-desk", state: "missing", message: expect.stringContaining("not finished") },
    ]);
    must(await apply(AWAY));
    expect([gateway.entries, await shown()], `write ${count}`).toEqual([{ main: {} }, []]);
    expect(failureOf(await apply(AWAY))).toContain("is not installed");
  }
  expect(new Set((await shown())?.map(({ state }) => state))).toEqual(new Set(["in_step"]));
  expect((await plan(AWAY)).notes[0]).toBe(
    "The gateway rewrites its config file, `openclaw.json`, for this.",
  );
});

it("undoes each of them, whichever write the gateway refuses", async () => {
  const { gateway, requests, run, teams } = await upgradeScene();
  const packageNow = () =>
    fs.existsSync(teams) ? fs.readdirSync(teams, { recursive: true }).sort() : [];
  for (const request of requests) {
    const before = [stateOf(gateway), packageNow(), await db().installation.count()];
    for (let count = 1; ; count++) {
      onWrite(gateway, count, () => {
        throw new Refused("the disk is full");
      });
      const result = await run(request);
      if (result.ok) break;
      expect(failureOf(result)).toMatch(/It said: the disk is full\.(?! Muster stopped)/);
      expect(
        [stateOf(gateway), packageNow(), await db().installation.count()],
        `write ${count}`,
      ).toEqual(before);
    }
  }
});

it("takes the agents away again when the installation cannot be recorded", async () => {
  const { gateway, apply } = await gatewayScene();
  const request = await versionOf(deskTeam());
  connect().exec(
    "CREATE TRIGGER full BEFORE INSERT ON Installation BEGIN SELECT RAISE(ABORT, 'no'); END",
  );
  await expect(apply(request, "manager_tools")).rejects.toThrow();
  expect(gateway.entries).toEqual({ main: {} });
});

it("patches again when the config changed under it, and keeps that change", async () => {
  const { gateway, apply } = await gatewayScene();
  gateway.intercept = ({ method }) => {
    if (method === "config.patch") gateway.entries.main = { name: "Mine" };
  };
  must(await apply(await versionOf(deskTeam()), "manager_tools"));
  expect(gateway.writes().filter((method) => method === "config.patch")).toHaveLength(2);
  expect(gateway.entries.main).toEqual({ name: "Mine" });
});

it("deletes again when a busy gateway gives up, before or after the agent went", async () => {
  const { gateway, apply } = await gatewayScene();
  must(await apply(await versionOf(FIRST), "manager_tools"));
  const tried = new Set<unknown>();
  gateway.intercept = ({ method, params }) => {
    if (method !== "agents.delete" || tried.has(params.agentId)) return;
    if (tried.add(params.agentId).size === 1) gateway.answer(method, params);
    throw new Refused("the lease was lost", { code: "UNAVAILABLE" });
  };
  must(await apply(AWAY));
  expect(gateway.entries).toEqual({ main: {} });
});

it("leaves an agent that someone made in the same moment", async () => {
  const { gateway, apply } = await gatewayScene();
  onWrite(gateway, 1, () => gateway.answer("agents.create", { name: "refund-desk-payer" }));
  expect(failureOf(await apply(await versionOf(deskTeam()), "manager_tools"))).toContain(
    "already exists",
  );
  expect(Object.keys(gateway.entries)).toEqual(["main", "refund-desk-payer"]);
});

it("notices a file or a setting that the gateway said it took, and did not", async () => {
  const { gateway, apply } = await gatewayScene();
  const request = await versionOf(deskTeam());
  for (const ignored of ["agents.files.set", "config.patch"]) {
    gateway.intercept = ({ method }) => (method === ignored ? { ok: true } : undefined);
    expect(failureOf(await apply(request, "manager_tools"))).toMatch(
      /does not read back.*Muster undid/,
    );
    expect(gateway.entries).toEqual({ main: {} });
  }
});
