import { describe, expect, it } from "vitest";
import { changeTeam, readTeam } from "@/lib/formats/team/team-content";
import { withConfirmedScenarios } from "@/lib/team/dry-run/confirm";
import { memberFrom } from "@/lib/team/member-agent";
import { applyChanges } from "@/lib/team/team-path";
import { templateTeam } from "@/lib/team/templates/templates";
import { rawFile } from "@/test/definition";
import { REFUND_REQUESTS } from "@/test/sample-discoveries";
import {
  addAgents,
  draftOf,
  edit,
  headingOf,
  importFiles,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { duplicateDesign } from "../design/duplicate-design";
import { listDesigns } from "../design/list-designs";
import { saveDraft } from "../draft/save-draft";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { exportDesigns } from "../export/export-designs";
import { publishVersion } from "../release/publish-version";
import { getLibraryAgent } from "../version/get-library-agent";
import { createTeam } from "./create-team";
import { proposeTeam } from "./propose-team";

studioForEachTest();
const research = templateTeam("research", "en");

async function create(team = research) {
  return must(await createTeam(owner, { team, confirmed: true })).slug;
}

async function change(slug, path, value) {
  const { revision: baseRevision, content } = await draftOf(slug);
  const next = changeTeam(content, applyChanges(readTeam(content).team, [{ path, value }]));
  must(await saveDraft(owner, { slug, baseRevision, content: next }));
}

async function gatesOf(slug) {
  const { gates } = must(await evaluateDesign(owner, { slug }));
  return Object.fromEntries(gates.map(({ gate, status }) => [gate, status]));
}

it("takes a team from seven answers to publication, in a library of its own", async () => {
  await addAgents("tides");
  const { team } = must(await proposeTeam(owner, { discovery: REFUND_REQUESTS }));
  const slug = await create(withConfirmedScenarios(team));
  await release(slug);
  expect(await headingOf(slug)).toMatchObject({ kind: "team", stage: "published", errors: 0 });
  expect(must(await listDesigns(owner, { kind: "team" })).designs).toMatchObject([{ slug }]);
  expect(must(await listDesigns(owner, { kind: "agent" })).designs).toMatchObject([
    { slug: "tides" },
  ]);
});

it("proposes nothing while a question is unanswered, and names it", async () => {
  const proposal = await proposeTeam(owner, { discovery: { ...REFUND_REQUESTS, volume: " " } });
  expect(proposal).toMatchObject({ error: { message: '"How often does it run?" has no answer.' } });
});

it("gives a Chinese name a usable slug, and overwrites a namesake only when agreed", async () => {
  const team = { ...research, name: "研究团队" };
  const slug = await create(team);
  expect(await headingOf(slug)).toMatchObject({ slug: "yan-jiu-tuan-dui", name: "研究团队" });
  expect(await createTeam(owner, { team, confirmed: true })).toMatchObject(refusal("name_taken"));
  expect(must(await createTeam(owner, { team, confirmed: true, overwrite: slug }))).toEqual({
    slug,
  });
});

it("does not publish a team whose changed handoff alters a confirmed route", async () => {
  const slug = await create();
  await change(slug, ["members", 0, "handoffs", 0, "target"], "report-writer");
  expect(await gatesOf(slug)).toMatchObject({ scenarios: "fail" });
  expect(await publishVersion(owner, { slug })).toMatchObject(refusal("not_passed"));
});

it("refuses an agent's text as a team's draft", async () => {
  await addAgents("tides");
  const { content } = await draftOf("tides");
  const saved = await saveDraft(owner, { slug: await create(), baseRevision: 1, content });
  expect(saved).toMatchObject(refusal("invalid"));
});

it("duplicates a team as a team", async () => {
  const { slug } = must(await duplicateDesign(owner, { slug: await create() }));
  expect(await headingOf(slug)).toMatchObject({ kind: "team", name: slug, errors: 0 });
});

it("imports its own export as a team that passes, and a second time changes nothing", async () => {
  const slugs = [await create()];
  const [{ files }] = must(
    await exportDesigns(owner, { slugs, edition: "draft", to: "team-config" }),
  ).items;
  const raw = files.map(({ path, text }) => rawFile(path, text.replace(research.name, "Desk")));
  expect(await importFiles(raw)).toMatchObject([{ kind: "team", slug: "desk", result: "created" }]);
  expect(await gatesOf("desk")).toEqual({
    rules: "pass",
    scenarios: "pass",
    pins: "not_applicable",
    gaps: "not_applicable",
    behaviour: "not_applicable",
  });
  expect(await importFiles(raw)).toMatchObject([{ result: "unchanged" }]);
});

describe("a member from the library", () => {
  const pin = { slug: "tides", version: 1 };

  async function teamWithPin() {
    await addAgents("tides");
    await release("tides");
    const { pinned } = must(await getLibraryAgent(owner, pin));
    const member = memberFrom(pinned.agent, pin, research.members[1]);
    return create({ ...research, members: research.members.with(1, member) });
  }

  it("stays at its version, and is told of a newer live one", async () => {
    const slug = await teamWithPin();
    await edit("tides", "UTC", "GMT");
    expect(must(await getLibraryAgent(owner, pin)).newer).toBeNull();
    await release("tides");
    expect(must(await getLibraryAgent(owner, pin)).newer).toMatchObject({ version: 2 });
    expect(readTeam((await draftOf(slug)).content).team.members[1].prompt).toContain("UTC");
    expect(await gatesOf(slug)).toMatchObject({ pins: "pass" });
  });

  it("fails the gate once its copy is edited", async () => {
    const slug = await teamWithPin();
    await change(slug, ["members", 1, "prompt"], "You guess.");
    expect(await gatesOf(slug)).toMatchObject({ pins: "fail" });
  });
});
