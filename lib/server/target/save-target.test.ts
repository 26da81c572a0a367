import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import {
  addAgents,
  auditTrail,
  must,
  owner,
  refusal,
  release,
  scratchFolder,
  studioForEachTest,
} from "@/test/studio";
import { folderTarget } from "@/test/targets";
import { db } from "../database/client";
import { databaseFile } from "../database/location";
import { applyInstall } from "../install/apply-install";
import { listTargets } from "./list-targets";
import { readToken } from "./read-token";
import { saveTarget } from "./save-target";
import { setTargetRemoved } from "./set-target-removed";

studioForEachTest();
afterEach(() => vi.unstubAllEnvs());

const addFolder = (address: string, more = {}) =>
  saveTarget(owner, { kind: "folder", address, ...more });
const listed = async () => must(await listTargets(owner, {}));

async function targetWithAnAgent() {
  const target = await folderTarget();
  await addAgents("tides");
  await release("tides");
  const request = { action: "install" as const, designs: [{ slug: "tides" }] };
  must(await applyInstall(owner, { target: target.name, request, consents: [] }));
  return target;
}

it("makes a folder only when asked, and names the target after it", async () => {
  const address = path.join(fs.realpathSync(scratchFolder()), "new", "Harbour App");
  expect(await addFolder(address)).toMatchObject(refusal("not_found"));
  expect(fs.existsSync(path.dirname(address))).toBe(false);
  expect(must(await addFolder(address, { create: true }))).toMatchObject({
    name: "harbour-app",
    address,
  });
  expect(fs.statSync(address).isDirectory()).toBe(true);
  expect(await auditTrail()).toEqual(["target.added"]);
});

it("knows a folder by any spelling, and through a link", async () => {
  const { address } = await folderTarget();
  const link = path.join(scratchFolder(), "link");
  fs.symlinkSync(address, link);
  for (const spelling of [`${address}/`, `${address}/sub/..`, ` "${address}" `, link]) {
    expect(await addFolder(spelling)).toMatchObject(refusal("conflict"));
  }
});

it("refuses a file, a relative path, a link to nothing and the studio's own folder", async () => {
  const scratch = scratchFolder();
  const data = path.dirname(databaseFile());
  fs.writeFileSync(path.join(scratch, "file"), "");
  fs.symlinkSync(data, path.join(scratch, "data"));
  fs.symlinkSync(path.join(scratch, "gone"), path.join(scratch, "dangling"));
  const inScratch = ["file", "file/below", "data/below", "dangling"].map((name) =>
    path.join(scratch, name),
  );
  for (const address of [...inScratch, data, "project", ""]) {
    expect((await addFolder(address, { create: true })).ok, address).toBe(false);
  }
  expect(await listed()).toEqual([]);
});

it("expands a tilde, and takes the home folder for what it is", async () => {
  const home = fs.realpathSync(scratchFolder());
  vi.stubEnv("HOME", home);
  expect(must(await addFolder("~/app", { create: true }))).toMatchObject({
    kind: "folder",
    address: path.join(home, "app"),
  });
  expect(must(await addFolder(home))).toMatchObject({ kind: "home", name: "home" });
  expect(await saveTarget(owner, { kind: "home", address: "" })).toMatchObject(refusal("conflict"));
});

it("renames a target with installations, but does not point it elsewhere", async () => {
  const target = await targetWithAnAgent();
  expect(await saveTarget(owner, { ...target, address: scratchFolder() })).toMatchObject(
    refusal("conflict"),
  );
  must(await saveTarget(owner, { ...target, name: "Harbour" }));
  expect(await listed()).toMatchObject([
    { name: "harbour", address: target.address, installed: 1 },
  ]);
});

it("leaves the files of a removed target, which comes back with its installations", async () => {
  const { id, address } = await targetWithAnAgent();
  must(await setTargetRemoved(owner, { id, isRemoved: true }));
  expect(await listed()).toEqual([]);
  expect(fs.readdirSync(path.join(address, ".claude/agents"))).toEqual(["tides.md"]);
  must(await addFolder(address));
  expect(await listed()).toMatchObject([{ id, installed: 1 }]);
});

it("gives a removed target's name to a new one, and can still undo the removal", async () => {
  const { id } = must(await addFolder(scratchFolder(), { name: "app" }));
  expect(await addFolder(scratchFolder(), { name: "app" })).toMatchObject(refusal("name_taken"));
  must(await setTargetRemoved(owner, { id, isRemoved: true }));
  must(await addFolder(scratchFolder(), { name: "app" }));
  must(await setTargetRemoved(owner, { id, isRemoved: false }));
  expect((await listed()).map(({ name }) => name)).toEqual(["app", "app-removed"]);
});

it("seals a token, shows it to nobody, and drops it when the address changes", async () => {
  const value = "harbour-token-1234";
  vi.stubEnv("OPENCLAW_GATEWAY_TOKEN", "for-this-machine");
  const target = must(
    await saveTarget(owner, { kind: "gateway", address: "https://Claw.test/", token: { value } }),
  );
  expect(target).toMatchObject({
    name: "claw-test",
    address: "wss://claw.test",
    hosts: ["openclaw"],
  });
  expect(
    JSON.stringify([
      target,
      await listed(),
      await db().target.findMany(),
      await db().auditEvent.findMany(),
    ]),
  ).not.toContain(value);
  expect(must(await readToken(must(await saveTarget(owner, { ...target, name: "claw" }))))).toBe(
    value,
  );
  const moved = must(await saveTarget(owner, { ...target, address: "wss://other.test" }));
  expect(must(await readToken(moved))).toBeNull();
});

it.each([
  "ws://me:secret@claw.test",
  "ws://claw.test/?token=secret",
  "http://claw.test/#token=secret",
  "ftp://claw.test",
])("refuses %s as a gateway's address", async (address) => {
  expect(await saveTarget(owner, { kind: "gateway", address })).toMatchObject(refusal("invalid"));
});
