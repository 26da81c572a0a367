import { beforeEach, expect, it, vi } from "vitest";
import * as usage from "@/lib/catalog/usage";
import { deskTeam } from "@/test/desk-team";
import { homeWith } from "@/test/skills-home";
import {
  addAgents,
  agentAt,
  edit,
  importFiles,
  must,
  owner,
  studioForEachTest,
} from "@/test/studio";
import { archiveDesigns } from "../design/archive-designs";
import { createTeam } from "../team/create-team";
import { getCatalog } from "./get-catalog";
import { listUsers } from "./list-users";
import { saveDataSource } from "./save-data-source";

studioForEachTest();
beforeEach(() => void homeWith({}));

const SCORE = "mcp__muster__lead_score";
const usersOf = async (id: string) => must(await listUsers(owner, { id }));

it("tells a draft from its live version, and leaves out what is archived", async () => {
  await importFiles([agentAt("tides.md", "tides")], { adopt: true });
  await edit("tides", "Read, Grep", "Read, Bash(git log:*)");
  expect(await usersOf("Read")).toMatchObject([{ slug: "tides", isInDraft: true, liveVersion: 1 }]);
  expect(await usersOf("Grep")).toMatchObject([{ isInDraft: false, liveVersion: 1 }]);
  expect(await usersOf("Bash")).toMatchObject([{ isInDraft: true, liveVersion: null }]);
  must(await archiveDesigns(owner, { slugs: ["tides"] }));
  expect(await usersOf("Read")).toEqual([]);
});

it("names a team's members, by a binding or by a grant of the whole server", async () => {
  const team = deskTeam({
    checker: { bindings: [{ id: SCORE, required: true }] },
    payer: { tools: { allow: ["mcp__muster"] } },
  });
  must(await createTeam(owner, { team, confirmed: false }));
  expect(must(await listUsers(owner, { kind: "formula", name: "lead_score" }))).toMatchObject([
    { kind: "team", members: ["checker", "payer"], ways: ["required", "granted"] },
  ]);
});

it("counts a skill's users as users of its data source", async () => {
  homeWith({ "skills/ebb/SKILL.md": "---\nname: ebb\ndata_source: admiralty\n---\nRead it.\n" });
  must(await saveDataSource(owner, { source: { title: "Admiralty", description: "", hosts: [] } }));
  await addAgents("tides");
  await edit("tides", "color: blue", "skills: [ebb]");
  expect(await usersOf("data:admiralty")).toMatchObject([{ slug: "tides", ways: ["loaded"] }]);
});

it("reads again only the designs that have changed", async () => {
  await addAgents("tides", "winds");
  must(await getCatalog(owner, {}));
  const reading = vi.spyOn(usage, "usesIn");
  await edit("winds", "Read, Grep", "Read");
  const { items } = must(await getCatalog(owner, {}));
  expect(items.find(({ id }) => id === "Grep")?.users).toBe(1);
  expect(reading).toHaveBeenCalledOnce();
});
