import fs from "node:fs";
import path from "node:path";
import { beforeEach, expect, it } from "vitest";
import { unpackArchive } from "@/lib/formats/archive";
import { rawFile } from "@/test/definition";
import { deskTeam } from "@/test/desk-team";
import { agentWith, goLive, teamFiles } from "@/test/marketplace-studio";
import { folderWith } from "@/test/skill-sources";
import { homeWith, skillText } from "@/test/skills-home";
import {
  auditTrail,
  edit,
  must,
  owner,
  refusal,
  release,
  scratchFolder,
  studioForEachTest,
} from "@/test/studio";
import { packMarketplace } from "./pack-marketplace";
import { planMarketplace } from "./plan-marketplace";
import { writeMarketplace } from "./write-marketplace";

type Input = Partial<Parameters<typeof writeMarketplace>[1]>;

studioForEachTest();

let folder = "";
beforeEach(() => {
  homeWith({});
  folder = path.join(scratchFolder(), "Harbour Crew");
});

const attempt = (input: Input = {}) => writeMarketplace(owner, { place: { folder }, ...input });
const write = async (input?: Input) => must(await attempt(input));
const read = (file: string) => fs.readFileSync(path.join(folder, file), "utf8");
const changed = async (input?: Input) =>
  (await write(input)).files
    .filter(({ change }) => change !== "unchanged")
    .map(({ change, path }) => `${change} ${path}`);

function deskWith(source: string, name = "Refund Desk") {
  const skills = [{ id: "policy", source, sourceType: "local" as const }];
  return teamFiles(deskTeam({ name, checker: { skills } }));
}

it("makes a plugin of each team and agent, with skills, and keeps an agent's text", async () => {
  const source = folderWith({ "SKILL.md": skillText("policy"), "check.sh": "exit 0\n" });
  const pilot = agentWith("pilot");
  await goLive(pilot, ...deskWith(source));
  const { plugins } = await write();
  expect(JSON.parse(read(".claude-plugin/marketplace.json"))).toMatchObject({
    name: "harbour-crew",
    plugins: [
      { name: "pilot", source: "./plugins/pilot" },
      { name: "refund-desk", source: "./plugins/refund-desk" },
    ],
  });
  expect(read("plugins/pilot/agents/pilot.md")).toBe(new TextDecoder().decode(pilot.bytes));
  expect(read("README.md")).toContain("claude plugin install pilot@harbour-crew");
  const script = path.join(folder, "plugins/refund-desk/skills/policy/check.sh");
  expect(fs.statSync(script).mode & 0o777).toBe(0o755);
  expect(read("plugins/refund-desk/README.md")).not.toContain("Skills to install");
  expect(plugins[1]?.losses.map(({ field }) => field)).not.toContain("skills");
});

it("groups agents, and names the plugin of each agent that another calls", async () => {
  const legion = (name: string, division: string) =>
    rawFile(
      `${name}.muster.yaml`,
      `muster: 1\nkind: agent\nname: ${name}\ndescription: Sails.\ndivision: ${division}\nprompt: Sail.\n`,
    );
  await goLive(
    agentWith("lead", "tools: Read, Agent(pilot, bosun, Explore)"),
    agentWith("pilot"),
    legion("bosun", "Deck Crew"),
  );
  const { plugins } = await write({ group: "division" });
  expect(plugins.map(({ name }) => name)).toEqual(["deck-crew", "general"]);
  expect(read("plugins/general/agents/lead.md")).toContain(
    "Agent(general:pilot, deck-crew:bosun, Explore)",
  );
  expect(plugins[1]?.losses).toMatchObject([
    { slug: "lead", message: expect.stringContaining("installed too") },
  ]);
  await write({ group: "all" });
  expect(fs.readdirSync(path.join(folder, "plugins"))).toEqual(["harbour-crew"]);
});

it("renames a plugin whose name is taken or not allowed, and refuses a reserved marketplace", async () => {
  await goLive(
    agentWith("refund-desk"),
    agentWith("claude-pilot"),
    ...teamFiles(deskTeam()),
    ...teamFiles(deskTeam({ name: "Claude Desk" })),
  );
  const { plugins } = await write();
  expect(plugins.map(({ name }) => name)).toEqual([
    "desk",
    "pilot",
    "refund-desk",
    "refund-desk-2",
  ]);
  expect(read("plugins/desk/agents/desk.md")).toContain("Agent(desk:checker, desk:payer)");
  expect(read("plugins/refund-desk/settings.json")).toContain("refund-desk:desk");
  for (const name of ["agent-skills", "claude-plugins", "official-anthropic", "My Shop"]) {
    expect(await attempt({ name })).toMatchObject(refusal("invalid"));
  }
  folder = path.join(scratchFolder(), "agent-skills");
  expect((await write()).settings.name).toBe("our-agent-skills");
});

it("writes nothing until wider access is agreed to, or if the plan has changed", async () => {
  await goLive(agentWith("pilot", "permissionMode: plan\nmcpServers: [charts]"));
  const plan = must(await planMarketplace(owner, { place: { folder } }));
  expect(plan.plugins[0]?.losses).toMatchObject([
    { field: "permissionMode", widens: true },
    { field: "mcpServers", widens: false },
  ]);
  const consents = ["wider_access:pilot"];
  expect(await attempt()).toMatchObject(refusal("conflict"));
  expect(await packMarketplace(owner, {})).toMatchObject(refusal("conflict"));
  expect(await attempt({ consents, fingerprint: "old" })).toMatchObject(refusal("conflict"));
  expect(fs.existsSync(folder)).toBe(false);
  await write({ consents, fingerprint: plan.fingerprint });
});

it("changes only what changed, with its settings kept, even after Git changed line ends", async () => {
  await goLive(agentWith("pilot"), agentWith("bosun"));
  const first = await write({ name: "crew", owner: "The Port" });
  folderWith({ "README.md": read("README.md").replaceAll("\n", "\r\n") }, folder);
  expect(await changed({ slugs: ["pilot", "bosun"] })).toEqual([]);
  expect((await auditTrail()).filter((action) => action === "marketplace.written")).toHaveLength(1);

  await edit("pilot", "tide tables", "tide charts");
  await release("pilot");
  expect(await changed()).toEqual([
    "update plugins/pilot/.claude-plugin/plugin.json",
    "update plugins/pilot/agents/pilot.md",
    "update .claude-plugin/muster.json",
  ]);
  expect(first.plugins[1]?.version).toMatch(/^1\.1\.\d+$/);
  expect(read("plugins/pilot/.claude-plugin/plugin.json")).toMatch(/"version": "1\.2\.\d+"/);
});

it("drops plugins that are no longer chosen, but for what a person edited or added", async () => {
  await goLive(agentWith("pilot"), agentWith("bosun"), agentWith("cook"));
  await write();
  folderWith({ "plugins/cook/agents/cook.md": "Mine.", "plugins/own/x.md": "Mine." }, folder);
  expect(await changed({ slugs: ["pilot"] })).toContain("left plugins/cook/agents/cook.md");
  expect(fs.readdirSync(path.join(folder, "plugins"))).toEqual(["cook", "own", "pilot"]);
  expect(read(".claude-plugin/marketplace.json")).not.toContain("cook");
});

it("replaces a foreign file only with consent, and leaves a README alone", async () => {
  await goLive(agentWith("pilot"));
  folderWith({ "README.md": "Mine.", ".claude-plugin/marketplace.json": "{}" }, folder);
  expect(await attempt()).toMatchObject(refusal("conflict"));
  await write({ consents: ["replace_file:.claude-plugin/marketplace.json"] });
  expect(read("README.md")).toBe("Mine.");
  expect(read("plugins/README.md")).toContain("marketplace add");
});

it("touches nothing outside the marketplace, whatever its record or a link says", async () => {
  await goLive(agentWith("pilot"), agentWith("bosun"));
  await write({ slugs: ["pilot"] });
  const record = JSON.parse(read(".claude-plugin/muster.json"));
  for (const name of ["notes.md", "plugins/../notes.md"])
    record.files[name] = record.files["README.md"];
  folderWith(
    { "notes.md": read("README.md"), ".claude-plugin/muster.json": JSON.stringify(record) },
    folder,
  );
  expect(await changed({ slugs: ["pilot"] })).toEqual(["update .claude-plugin/muster.json"]);
  const outside = scratchFolder();
  folderWith({ "plugins/bosun": { linkTo: outside } }, folder);
  expect(await attempt()).toMatchObject(refusal("forbidden"));
  expect(fs.readdirSync(outside)).toEqual([]);
});

it("gives a new version when a skill changes, and keeps one whose source has gone", async () => {
  const source = folderWith({ "SKILL.md": skillText("policy") });
  await goLive(...deskWith(source));
  const [before] = (await write()).plugins;
  folderWith({ "terms.md": "Thirty days." }, source);
  expect((await write()).plugins[0]?.version).not.toBe(before?.version);
  fs.chmodSync(path.join(source, "terms.md"), 0o755);
  await write();
  expect(await changed()).toEqual([]);
  fs.rmSync(source, { recursive: true });
  expect(await changed()).toEqual([]);
});

it("holds a live skill as a skill, and bundles it with an agent that needs it", async () => {
  await goLive(
    agentWith("pilot", "skills: [tides]"),
    rawFile(".agents/skills/tides/SKILL.md", skillText("tides")),
  );
  await write();
  expect(read("plugins/pilot/skills/tides/SKILL.md")).toBe(skillText("tides"));
  expect(read("plugins/tides/skills/tides/SKILL.md")).toBe(skillText("tides"));
  expect((await write({ group: "all" })).plugins).toMatchObject([{ skills: [] }]);
});

it("packs the same files into the same zip, in whatever order designs are named", async () => {
  await goLive(agentWith("pilot"), agentWith("bosun"));
  const pack = async (slugs: string[]) => must(await packMarketplace(owner, { slugs })).bytes;
  const bytes = await pack(["pilot", "bosun"]);
  expect(await pack(["bosun", "pilot"])).toEqual(bytes);
  const files = must(unpackArchive({ path: "x.zip", bytes }));
  folderWith(Object.fromEntries(files.map((file) => [file.path, file.bytes])), folder);
  expect(await changed()).toEqual([]);
});
