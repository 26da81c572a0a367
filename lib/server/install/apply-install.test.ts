import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import type { ShipRequest } from "@/lib/ship/plan";
import {
  adopt,
  applyAt,
  filesIn,
  installing,
  planAt,
  put,
  snapshot,
  textAt,
  uninstalling,
} from "@/test/installs";
import { homeWith } from "@/test/skills-home";
import {
  addAgents,
  agentText,
  auditTrail,
  edit,
  must,
  owner,
  refusal,
  release,
  scratchFolder,
  studioForEachTest,
} from "@/test/studio";
import { folderTarget } from "@/test/targets";
import { db } from "../database/client";
import { archiveDesigns } from "../design/archive-designs";
import { findDesign } from "../design/find-design";
import { findExisting } from "../design/find-existing";
import { saveTarget } from "../target/save-target";
import { buildVersion } from "../version/build-version";
import { applyInstall } from "./apply-install";
import { installedFile } from "./installed-file";
import { listInstallations } from "./list-installations";
import { recordInstallations } from "./record-installations";

studioForEachTest();

const FILE = ".claude/agents/tides.md";
const rollingBack: ShipRequest = { action: "roll_back", slugs: ["tides"] };

async function tidesAt(...hosts: Parameters<typeof folderTarget>) {
  await addAgents("tides");
  await release("tides");
  const target = await folderTarget(...hosts);
  return { target, root: target.address };
}

async function secondVersion(from = "UTC", to = "local time"): Promise<void> {
  await edit("tides", from, to);
  await release("tides");
}

describe("installing", () => {
  it("plans without writing, writes to every host, and does nothing a second time", async () => {
    const { target, root } = await tidesAt(["claude", "gemini", "crewai"]);
    const plan = await planAt(target, installing("tides"));
    expect(snapshot(root)).toEqual({});
    expect(plan.notes.join("\n")).toMatch(/CrewAI takes only teams.*\nGemini CLI asks you/);

    const asked = { target: target.name, request: installing("tides") };
    expect(must(await applyInstall(owner, { ...asked, fingerprint: plan.fingerprint }))).toEqual(
      plan,
    );
    expect(filesIn(root)).toEqual([FILE, ".gemini/agents/tides.md"]);
    expect(textAt(root, FILE)).toBe(agentText("tides"));

    const trail = await auditTrail();
    expect(trail.at(-1)).toBe("installation.written");
    expect(must(await applyAt(target, installing("tides"))).designs[0]?.change).toBe("unchanged");
    expect(await auditTrail()).toEqual(trail);
    expect(must(await listInstallations(owner, {}))).toMatchObject([
      { slug: "tides", formats: ["claude", "gemini"], version: 1, canRollBack: false },
    ]);
  });

  it("shows a new design the tools that the target has, and residue once it is archived", async () => {
    const { target } = await tidesAt(["claude"]);
    must(await applyAt(target, installing("tides")));
    await secondVersion("Read, Grep", "Read, Edit");
    const runtime = async () =>
      must(await findExisting(owner, { sentence: "Plans sailings for a crew" })).runtime;
    const installed = [{ target: target.name, version: 1, tools: { allow: ["Read", "Grep"] } }];
    expect(await runtime()).toMatchObject([{ live: { version: 2 }, isResidue: false, installed }]);

    must(await archiveDesigns(owner, { slugs: ["tides"] }));
    expect(await runtime()).toMatchObject([{ live: null, isResidue: true, installed }]);
    must(await applyAt(target, uninstalling("tides")));
    expect(await runtime()).toEqual([]);
  });

  it("refuses a stale plan, wider access without consent, and hosts that take no agent", async () => {
    const { target, root } = await tidesAt(["claude"]);
    const { fingerprint } = await planAt(target, installing("tides"));
    await secondVersion();
    const asked = { target: target.name, request: installing("tides"), fingerprint };
    expect(await applyInstall(owner, asked)).toMatchObject(refusal("conflict"));
    expect(snapshot(root)).toEqual({});

    await secondVersion("Read, Grep", "Read, Edit");
    const cursor = await folderTarget(["cursor"]);
    expect(await applyAt(cursor, installing("tides"))).toMatchObject(refusal("conflict"));
    must(await applyAt(cursor, installing("tides"), "wider_access"));
    expect((await planAt(cursor, installing("tides"))).consents).toEqual([]);

    const { designs } = await planAt(await folderTarget(["crewai"]), installing("tides"));
    expect(designs[0]?.refused).toContain("only teams go to CrewAI");
  });

  it("takes turns at one target", async () => {
    const { target } = await tidesAt();
    const plans = await Promise.all([1, 2].map(() => applyAt(target, installing("tides"))));
    const changes = plans.map((plan) => must(plan).designs[0]?.change);
    expect(changes.sort()).toEqual(["install", "unchanged"]);
  });

  it("labels a version in testing, and rolls back from it", async () => {
    const { target, root } = await tidesAt();
    must(await applyAt(target, installing("tides")));
    expect((await planAt(target, rollingBack)).designs[0]?.refused).toContain("no other version");
    fs.chmodSync(path.join(root, FILE), 0o640);
    const first = snapshot(root);
    await edit("tides", "UTC", "local time");
    must(await buildVersion(owner, { slug: "tides" }));

    const request: ShipRequest = { action: "install", designs: [{ slug: "tides", edition: 2 }] };
    expect(must(await applyAt(target, request)).designs).toMatchObject([
      { change: "upgrade", from: 1, to: 2, isTesting: true },
    ]);
    expect(must(await listInstallations(owner, { slug: "tides" }))).toMatchObject([
      { version: 2, live: 1, isTesting: true, canRollBack: true },
    ]);
    must(await applyAt(target, rollingBack));
    expect(snapshot(root)).toEqual(first);
  });

  it("takes a renamed agent's old file away", async () => {
    const { target, root } = await tidesAt(["gemini"]);
    must(await applyAt(target, installing("tides")));
    await secondVersion("name: tides", "name: tide-tables");
    must(await applyAt(target, installing("tides")));
    expect(filesIn(root)).toEqual([".gemini/agents/tide-tables.md"]);
  });

  it("keeps apart two designs that want one path, whatever its case, from then on", async () => {
    await adopt({ "a/agents/pilot.md": agentText("ebb"), "b/agents/Pilot.md": agentText("flood") });
    const slugs = (await db().design.findMany({ orderBy: { liveName: "asc" } })).map((d) => d.slug);
    const target = await folderTarget();
    must(await applyAt(target, installing(...slugs)));
    expect(filesIn(target.address)).toEqual([
      ".claude/agents/flood/Pilot.md",
      ".claude/agents/pilot.md",
    ]);
    const { designs } = await planAt(target, installing(...slugs.toReversed()));
    expect(designs.map(({ change }) => change)).toEqual(["unchanged", "unchanged"]);
  });

  it("refuses a name that differs only in case from a file that is there", async () => {
    const { target, root } = await tidesAt();
    put(root, { ".claude/agents/Tides.md": "Mine" });
    expect((await planAt(target, installing("tides"))).designs[0]?.refused).toContain("in case");
  });

  it("uses each host's own place in the home folder, and refuses a host with none", async () => {
    await tidesAt();
    const home = homeWith({});
    const hosts = ["claude", "opencode"] as const;
    const target = must(
      await saveTarget(owner, { kind: "home", address: home, hosts: [...hosts] }),
    );
    must(await applyAt(target, installing("tides")));
    expect(filesIn(home)).toEqual([FILE, ".config/opencode/agents/tides.md"]);
    const request = { action: "install", designs: [{ slug: "tides" }], hosts: ["copilot"] };
    const { designs } = await planAt(target, request as ShipRequest);
    expect(designs[0]?.refused).toContain("no place for Copilot");
  });

  it.each([
    ["claude", "CLAUDE_CONFIG_DIR", "agents", ".claude"],
    ["opencode", "XDG_CONFIG_HOME", "opencode/agents", ".config/opencode"],
    ["codex", "CODEX_HOME", "agents", ".codex"],
    ["gemini", "GEMINI_CLI_HOME", ".gemini/agents", ".gemini"],
  ] as const)(
    "says that %s looks elsewhere under %s, until a link joins the two",
    async (host, variable, under, usual) => {
      await tidesAt();
      const [home, moved] = [homeWith({}), scratchFolder()];
      const target = must(await saveTarget(owner, { kind: "home", address: home, hosts: [host] }));
      vi.stubEnv(variable, moved);
      const [read, written] = [path.join(moved, under), path.join(target.address, usual, "agents")];
      const { notes } = must(await applyAt(target, installing("tides"), "wider_access"));
      expect(notes).toEqual([expect.stringContaining(`Make \`${read}\` a link to \`${written}\``)]);

      fs.mkdirSync(path.dirname(read), { recursive: true });
      fs.symlinkSync(written, read);
      expect((await planAt(target, installing("tides"))).notes).toEqual([]);
    },
  );
});

describe("what is not Muster's", () => {
  it("asks before it replaces an edit, and leaves one at uninstall", async () => {
    const { target, root } = await tidesAt();
    must(await applyAt(target, installing("tides")));
    put(root, { [FILE]: "Edited" });
    await secondVersion();
    expect(await applyAt(target, installing("tides"))).toMatchObject({
      error: { message: expect.stringContaining("pull it into the studio first") },
    });
    const { designs } = must(await applyAt(target, uninstalling("tides")));
    expect(designs[0]?.hosts[0]?.files[0]?.change).toBe("left");
    expect(textAt(root, FILE)).toBe("Edited");
    expect(must(await listInstallations(owner, {}))).toEqual([]);
  });

  it("takes other line ends for no edit, and keeps them", async () => {
    const { target, root } = await tidesAt();
    must(await applyAt(target, installing("tides")));
    const crlf = agentText("tides").replaceAll("\n", "\r\n");
    put(root, { [FILE]: crlf });
    await secondVersion();
    must(await applyAt(target, installing("tides")));
    expect(textAt(root, FILE)).toBe(crlf.replace("UTC", "local time"));
    must(await applyAt(target, uninstalling("tides")));
    expect(snapshot(root)).toEqual({});
  });

  it.each([
    ["one that it replaced", Uint8Array.of(0, 1, 2, 255)],
    ["one that was the same already", agentText("tides")],
  ])("gives back %s, even for an archived design", async (_, content) => {
    const { target, root } = await tidesAt(["claude", "opencode"]);
    put(root, { [FILE]: content });
    fs.chmodSync(path.join(root, FILE), 0o600);
    fs.mkdirSync(path.join(root, ".opencode"));
    const before = snapshot(root);
    must(await applyAt(target, installing("tides"), "replace_file"));
    await secondVersion();
    must(await applyAt(target, installing("tides")));
    must(await archiveDesigns(owner, { slugs: ["tides"] }));
    must(await applyAt(target, uninstalling("tides")));
    expect(snapshot(root)).toEqual(before);
  });
});

it("writes a draft only to a linked folder, where its file lies, and never removes that", async () => {
  const { target, root } = await tidesAt(["codex"]);
  const request: ShipRequest = {
    action: "install",
    designs: [{ slug: "tides", edition: "draft" }],
  };
  expect((await planAt(target, request)).designs[0]?.refused).toContain("Only a linked folder");

  await db().target.update({ where: { id: target.id }, data: { isLinked: true } });
  const file = { path: "crew/old name.md", text: agentText("tides"), encoding: "utf-8" } as const;
  put(root, { [file.path]: file.text });
  await recordInstallations(db(), owner, target, [
    {
      design: must(await findDesign(db(), "tides")),
      edition: { versionId: null, contentHash: "earlier" },
      deliveries: [
        { format: "claude", files: [installedFile(file)], detail: { inPlace: { root: "" } } },
      ],
    },
  ]);
  await edit("tides", "UTC", "local time");
  must(await applyAt(target, request));
  expect(textAt(root, file.path)).toBe(file.text.replace("UTC", "local time"));
  must(await applyAt(target, uninstalling("tides")));
  expect(filesIn(root)).toEqual([file.path]);
});
