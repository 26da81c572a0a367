import fs from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { auditTrail, must, owner, refusal, scratchFolder, studioForEachTest } from "@/test/studio";
import { readToken } from "./read-token";
import { resolveTarget } from "./resolve-target";
import { suggestFolder } from "./suggest-folder";

studioForEachTest();
beforeEach(() => {
  vi.stubEnv("HOME", fs.realpathSync(scratchFolder()));
  for (const name of ["GATEWAY_TOKEN", "CONFIG_PATH", "STATE_DIR", "HOME"])
    vi.stubEnv(`OPENCLAW_${name}`, "");
});
afterEach(() => vi.unstubAllEnvs());

const resolve = async (given: string, more = {}) =>
  must(await resolveTarget(owner, { given, ...more })).target;

function folderWith(
  files: Record<string, string>,
  folder = fs.realpathSync(scratchFolder()),
): string {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

it.each([
  [[], []],
  [
    [".claude/settings.json", "opencode.jsonc", ".github/workflows/ci.yml"],
    ["claude", "opencode"],
  ],
  [
    [".codex/a", "GEMINI.md", ".github/agents/a.agent.md", ".cursor/a"],
    ["codex", "gemini", "copilot", "cursor"],
  ],
  [["CLAUDE.md", "skills/agent-registry/CATALOG.md"], ["legion"]],
  [[".claude/settings.json", ".guild/agents/registry.yaml"], ["guild"]],
])("takes a folder with %j to use %j", async (files, hosts) => {
  const folder = folderWith(Object.fromEntries(files.map((file) => [file, ""])));
  expect((await resolve(folder)).hosts).toEqual(hosts);
});

it("registers a folder once, and then finds it by path or by name", async () => {
  const folder = folderWith({ "CLAUDE.md": "" });
  const target = await resolve(folder);
  expect(await resolve(path.relative(process.cwd(), folder))).toEqual(target);
  expect(await resolve(target.name)).toEqual(target);
  expect(await auditTrail()).toEqual(["target.added"]);
  expect((await resolve(target.name, { hosts: ["codex"] })).hosts).toEqual(["claude", "codex"]);
});

it("registers and creates nothing in a dry run", async () => {
  const given = path.join(scratchFolder(), "new");
  expect(must(await resolveTarget(owner, { given, isDryRun: true }))).toMatchObject({
    isRegistered: false,
    target: { name: "new" },
  });
  expect([fs.existsSync(given), await auditTrail()]).toEqual([false, []]);
  await resolve(given);
  expect(fs.existsSync(given)).toBe(true);
});

it("takes an unknown word for a mistyped name, not for a folder to make", async () => {
  expect(await resolveTarget(owner, { given: "harbuor" })).toMatchObject(refusal("not_found"));
});

it("looks for OpenCode where it lives in the home folder", async () => {
  folderWith({ ".config/opencode/opencode.json": "{}" }, process.env.HOME);
  expect(await resolve("~")).toMatchObject({ kind: "home", hosts: ["opencode"] });
});

it("suggests the repository that the studio was started in, until it is a target", async () => {
  const repository = folderWith({ ".git/HEAD": "", "src/a": "" });
  vi.stubEnv("MUSTER_STARTED_IN", path.join(repository, "src"));
  expect(must(await suggestFolder(owner, {}))).toBe(repository);
  await resolve(repository);
  expect(must(await suggestFolder(owner, {}))).toBeNull();
});

it("does not suggest Muster's own clone", async () => {
  vi.stubEnv("MUSTER_STARTED_IN", folderWith({ ".git/HEAD": "", "bin/muster.js": "" }));
  expect(must(await suggestFolder(owner, {}))).toBeNull();
});

describe("a gateway's token", () => {
  const settings = (text: string) =>
    folderWith({ ".openclaw/openclaw.json": text }, process.env.HOME);
  const tokenAt = async (given: string, more = {}) =>
    must(await readToken(await resolve(given, more)));

  it("comes from the variable, else on this machine alone from OpenClaw's JSON5 settings", async () => {
    settings("\uFEFF// mine\n{gateway: {auth: {mode: 'token', token: 'from-file',},},}");
    expect(await tokenAt("ws://127.0.0.1:18789")).toBe("from-file");
    expect(await tokenAt("wss://claw.test")).toBeNull();
    expect(await tokenAt("ws://127.0.0.1.claw.test")).toBeNull();
    vi.stubEnv("OPENCLAW_GATEWAY_TOKEN", "from-variable");
    expect(await tokenAt("ws://localhost:18789/")).toBe("from-variable");
    expect(await tokenAt("wss://claw.test")).toBe("from-variable");
    expect(await tokenAt("wss://new.test", { isDryRun: true })).toBe("from-variable");
  });

  it.each([`"$\{CLAW}"`, '{source: "env", provider: "default", id: "CLAW"}'])(
    "follows %s to its variable",
    async (token) => {
      vi.stubEnv("CLAW", "named");
      settings(`{gateway: {auth: {token: ${token}}}}`);
      expect(await tokenAt("ws://127.0.0.1:18789")).toBe("named");
    },
  );

  it("is not quoted when the settings do not parse", async () => {
    settings("{gateway: {auth: {token: unquoted-secret}}}");
    const token = await readToken(await resolve("ws://127.0.0.1:18789"));
    expect(token).toMatchObject(refusal("unreadable"));
    expect(JSON.stringify(token)).not.toContain("unquoted-secret");
  });
});
