import fs from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { STARTERS } from "@/lib/catalog/formula/starters";
import { ANY_FORMAT_IDS, FORMAT_IDS } from "@/lib/formats/format-id";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { addValuer } from "@/test/behaviour";
import { rawFile } from "@/test/definition";
import { deskTeam } from "@/test/desk-team";
import { answerOf, refusalOf } from "@/test/mcp-client";
import {
  addAgents,
  agentText,
  draftOf,
  edit,
  headingOf,
  importFiles,
  must,
  owner,
  release,
  scratchFolder,
  studioForEachTest,
} from "@/test/studio";
import { saveFormula } from "../catalog/save-formula";
import { db } from "../database/client";
import { createServer } from "./create-server";
import { STUDIO_TOOLS } from "./studio-tools";

studioForEachTest();

const FEE = {
  title: "Save draft",
  description: "Doubles an amount.",
  inputs: [{ name: "amount", type: "number" as const, description: "" }],
  outputs: [{ name: "fee", expression: "amount * 2", description: "" }],
  examples: [{ inputs: { amount: "2" }, expected: { fee: "4" } }],
};
const SLOPPY = agentText("tides").replace("Plans sailings.", "Plans issue #12 sailings.");

async function connected(tools = STUDIO_TOOLS) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "1" });
  await createServer(tools, 10).server.connect(far);
  await client.connect(near);
  onTestFinished(() => client.close());
  // From here on, the client holds each answer to its tool's schema.
  await client.listTools();
  return {
    client,
    ask: (name: string, input = {}) => answerOf(client, name, input),
    refusal: (name: string, input = {}) => refusalOf(client, name, input),
  };
}

describe("search-designs", () => {
  it("pages through the designs, and ends", async () => {
    await addAgents("berths", "tides", "winds");
    const { ask } = await connected();
    const page = (page: number) => ask("search-designs", { limit: 2, page });
    expect(await page(1)).toMatchObject({ total: 3, nextPage: 2 });
    expect(await page(2)).toMatchObject({ designs: [{ slug: "winds" }], nextPage: null });
    expect((await page(3)).designs).toEqual([]);
    expect((await ask("search-designs", { liveOnly: true })).total).toBe(0);
  });

  it("names a wrong argument, and those that it takes", async () => {
    const { refusal } = await connected();
    expect(await refusal("search-designs", { q: "x" })).toMatch(/"q".* It takes `query`, `kind`/);
    expect(await refusal("search-designs", { limit: 101 })).toContain("`limit`");
  });
});

describe("read-design", () => {
  it("tells the draft from the live version", async () => {
    await addAgents("tides");
    const { ask, refusal } = await connected();
    const live = { slug: "tides", edition: "live" };
    expect(await refusal("read-design", live)).toContain("is not published");
    await release("tides");
    await edit("tides", "UTC", "local time");
    expect((await ask("read-design", live)).files[0].text).toBe(agentText("tides"));
    const draft = await ask("read-design", { slug: "tides" });
    expect(draft).toMatchObject({ version: null, revision: 2 });
    expect(draft.files[0].text).toContain("local time");
  });

  it("converts, asks before it widens, and gives the settings for a formula", async () => {
    await addValuer();
    const { ask, refusal } = await connected();
    const asCodex = { slug: "tides", format: "codex" };
    expect(await refusal("read-design", asCodex)).toContain("call again with `allowWider`");
    expect(await ask("read-design", { ...asCodex, allowWider: true })).toMatchObject({
      files: [{ path: ".codex/agents/tides.toml" }],
      settings: { path: ".codex/config.toml", text: expect.stringContaining("--formulas-only") },
    });
  });

  it("gives a team in every format", async () => {
    const { ask } = await connected();
    await ask("save-draft", { text: createTeamContent(deskTeam(), "muster").files[0].text });
    for (const format of ANY_FORMAT_IDS) {
      const { files } = await ask("read-design", { slug: "refund-desk", format, allowWider: true });
      expect(JSON.stringify(files), format).toContain("Compare the request with the policy.");
    }
  });
});

describe("check-definitions", () => {
  it("gives each finding's line and remedy, and text that has it no more", async () => {
    const { ask } = await connected();
    const { findings, fixed } = await ask("check-definitions", { text: SLOPPY });
    expect(findings[0]).toMatchObject({ line: 3, fixable: true, remedy: expect.any(String) });
    expect(fixed[0].text).toContain('"Plans issue #12 sailings.');
    const again = await ask("check-definitions", { files: fixed });
    expect(again).toMatchObject({ checked: 1, errors: 0, fixed: [] });
  });

  it("reads bare text of every format", async () => {
    await addAgents("tides");
    const { ask } = await connected();
    for (const format of FORMAT_IDS) {
      const [{ text }] = (await ask("read-design", { slug: "tides", format, allowWider: true }))
        .files;
      expect((await ask("check-definitions", { text, format })).formats).toEqual([format]);
      expect(await ask("check-definitions", { text }), format).toMatchObject({ checked: 1 });
    }
  });

  it("reads the project's files, and none outside it", async () => {
    const [root, elsewhere] = [fs.realpathSync(scratchFolder()), scratchFolder()];
    fs.writeFileSync(path.join(root, "tides.md"), SLOPPY);
    fs.writeFileSync(path.join(elsewhere, "winds.md"), SLOPPY);
    fs.symlinkSync(path.join(elsewhere, "winds.md"), path.join(root, "winds.md"));
    const cwd = vi.spyOn(process, "cwd").mockReturnValue(root);
    onTestFinished(() => cwd.mockRestore());
    const { ask, refusal } = await connected();
    const { checked, fixed, findings } = await ask("check-definitions", { paths: [root] });
    expect({ checked, fixed }).toMatchObject({ checked: 1, fixed: [{ path: "tides.md" }] });
    expect(findings[0]).toMatchObject({ path: "winds.md", rule: "file-not-read" });
    expect(fs.readFileSync(path.join(root, "tides.md"), "utf8")).toBe(SLOPPY);
    expect(await refusal("check-definitions", { paths: [elsewhere] })).toContain("is outside");
  });

  it("refuses what is too large, and reports what is no definition", async () => {
    const { ask, refusal } = await connected();
    const text = "é".repeat(2 ** 20 + 1);
    expect(await refusal("check-definitions", { text })).toContain("limit of 2 MB");
    expect(await refusal("check-definitions")).toContain("Give exactly one.");
    expect(await ask("check-definitions", { text: "" })).toMatchObject({ checked: 0, errors: 1 });
  });
});

describe("save-draft", () => {
  const change = (from: string, to: string) => ({
    slug: "tides",
    baseRevision: 1,
    text: agentText("tides").replace(from, to),
  });

  it("makes a draft even with errors, under its own name in the audit log", async () => {
    const { ask, refusal } = await connected();
    expect(await ask("save-draft", { text: SLOPPY })).toMatchObject({
      outcome: "created",
      design: { stage: "draft", live: null, url: "http://127.0.0.1:4310/agents/tides" },
      findings: expect.arrayContaining([expect.objectContaining({ line: 3, severity: "error" })]),
    });
    expect(await db().auditEvent.findMany({ include: { actor: true } })).toMatchObject([
      { action: "design.created", actor: { name: "Assistant (MCP)" } },
    ]);
    expect(await refusal("save-draft", { text: SLOPPY })).toContain("`slug` and `baseRevision`");
  });

  it("merges with a person's change, keeps the cases and leaves the live version", async () => {
    await addAgents("tides");
    await release("tides");
    await edit("tides", "blue", "green");
    const { sidecar } = (await draftOf("tides")).content;
    const { ask } = await connected();
    const saved = await ask("save-draft", change("UTC", "GMT"));
    expect(saved).toMatchObject({ outcome: "merged", revision: 3 });
    expect(saved.files[0].text).toMatch(/green[\s\S]*GMT/);
    expect((await draftOf("tides")).content.sidecar).toEqual(sidecar);
    expect(await headingOf("tides")).toMatchObject({ live: 1, latest: 1 });
    const retried = await ask("save-draft", change("UTC", "GMT"));
    expect(retried).toMatchObject({ outcome: "unchanged", revision: 3, files: saved.files });
  });

  it("keeps both sides of a clash", async () => {
    await addAgents("tides");
    await edit("tides", "UTC", "CET");
    const { ask } = await connected();
    expect((await ask("save-draft", change("UTC", "GMT"))).outcome).toBe("conflict");
    const { text, conflicts } = await draftOf("tides");
    expect(text).toContain("CET");
    expect(conflicts[0]?.incoming.files[0].text).toContain("GMT");
  });

  it("keeps a file's line ends", async () => {
    await importFiles([rawFile("tides.md", agentText("tides").replaceAll("\n", "\r\n"))]);
    const { ask } = await connected();
    expect((await ask("save-draft", change("UTC", "GMT"))).outcome).toBe("saved");
    expect((await draftOf("tides")).text).toContain("GMT.\r\n");
  });

  it("changes one file of a team, and refuses one outside it", async () => {
    const { ask, refusal } = await connected();
    const { files } = createTeamContent(deskTeam(), "openclaw");
    const all = files.map(({ path, text }) => ({ path, text }));
    const { design } = await ask("save-draft", { files: all });
    const base = { slug: design.slug, baseRevision: 1 };
    const soul = { path: "agents/checker/soul.md", text: "## Personality\n\nPatient.\n" };
    await ask("save-draft", { ...base, files: [soul] });
    const now = (await ask("read-design", { slug: design.slug })).files;
    expect(now).toHaveLength(files.length);
    expect(now).toContainEqual(soul);
    const astray = [{ path: "../x.md", text: "x" }];
    expect(await refusal("save-draft", { ...base, files: astray })).toContain(
      "outside the project",
    );
  });

  it.each([
    [{ slug: "tides", text: "x" }, "needs both"],
    [{ slug: "tides", baseRevision: 9, text: "x" }, "has no revision 9"],
    [
      { slug: "tides", baseRevision: 1, text: 'name = "t"\ndeveloper_instructions = "x"' },
      "kept as",
    ],
    [{ slug: "tides", baseRevision: 1, files: [{ path: "a.md", text: "x" }] }, "has no `a.md`"],
    [{ text: "Hello." }, "not an agent definition"],
  ])("refuses %j and changes nothing", async (input, cause) => {
    await addAgents("tides");
    expect(await (await connected()).refusal("save-draft", input)).toContain(cause);
    expect((await draftOf("tides")).revision).toBe(1);
    expect(await db().design.count()).toBe(1);
  });
});

describe("a formula", () => {
  it("is announced and served once added or edited, beside a tool of a like name", async () => {
    const { client, ask } = await connected();
    const announced = new Promise((resolve) =>
      client.setNotificationHandler(ToolListChangedNotificationSchema, resolve),
    );
    const { name, revision } = must(await saveFormula(owner, { formula: FEE }));
    await announced;
    const names = (await client.listTools()).tools.map((tool) => tool.name);
    expect(names).toEqual(expect.arrayContaining(["save-draft", "save_draft"]));
    expect(await ask(name, { amount: 21 })).toEqual({ fee: 42 });

    const outputs = [{ name: "fee", expression: "amount * amount", description: "" }];
    must(await saveFormula(owner, { formula: { ...FEE, outputs }, base: { name, revision } }));
    expect(await ask(name, { amount: 21 })).toEqual({ fee: 441 });
  });

  it("is not listed while its examples fail, and says so when called", async () => {
    const { name } = must(await saveFormula(owner, { formula: { ...FEE, examples: [] } }));
    const { client, refusal } = await connected([]);
    expect((await client.listTools()).tools.map((tool) => tool.name)).toEqual(["lead_score"]);
    expect(await refusal(name, { amount: 1 })).toContain("cannot be used");
  });

  it("says which input is missing", async () => {
    const { name } = must(await saveFormula(owner, { formula: STARTERS[0].formula }));
    expect(await (await connected()).refusal(name, { net_debt: 1 })).toContain("cash_flows");
  });
});
