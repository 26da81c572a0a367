import { expect, it, onTestFinished } from "vitest";
import { sentenceOf } from "@/lib/audit/audit-entry";
import type { AuditFilter } from "@/lib/audit/audit-filter";
import { changeForEachTest, editAs } from "@/test/reviews";
import { addAgents, must, owner, refusal } from "@/test/studio";
import { addGuest, addMember, comment, slug } from "@/test/threads";
import { setStudioMode } from "../account/studio-mode";
import type { Actor } from "../actor/actor";
import { db } from "../database/client";
import { changeSlug } from "../design/change-slug";
import { exportAuditLog } from "./export-audit-log";
import { listAuditLog } from "./list-audit-log";
import { recentActivity } from "./recent-activity";
import { recordEvent } from "./record-event";

const crew = changeForEachTest();

async function sentences(filter: AuditFilter): Promise<string[]> {
  return must(await listAuditLog(owner, filter)).entries.map(sentenceOf);
}

async function exported(format: string, filter: AuditFilter): Promise<string> {
  let text = "";
  for await (const chunk of must(await exportAuditLog(owner, { ...filter, format })).chunks)
    text += chunk;
  return text;
}

function addEvents(times: readonly string[]) {
  const event = { actorId: crew.editor.id, action: "policy.changed" };
  return db().auditEvent.createMany({
    data: times.map((createdAt, approvals) => ({
      ...event,
      createdAt,
      detail: JSON.stringify({ approvals }),
    })),
  });
}

it("filters by person, by an action or its subject, and by a design's slug of any time", async () => {
  await addAgents("winds");
  must(await changeSlug(owner, { slug, to: "tides" }));
  expect(await sentences({ person: crew.author.id })).toEqual(["Author edited tides"]);
  expect(await sentences({ action: "version" })).toEqual([
    "Owner published version 1 of tides",
    "Owner evaluated version 1 of tides, which passed",
    "Owner built version 1 of tides",
  ]);
  expect(await sentences({ action: "design.imported", design: slug })).toEqual([
    "Owner imported tides",
  ]);
});

it("takes the first and the last day whole", async () => {
  await addEvents([
    "2020-03-01T23:59:59.999Z",
    "2020-03-02T00:00:00Z",
    "2020-03-03T23:59:59.999Z",
    "2020-03-04T00:00:00Z",
  ]);
  expect(await sentences({ from: "2020-03-02", to: "2020-03-03" })).toEqual([
    "Editor set the approvals needed to 2",
    "Editor set the approvals needed to 1",
  ]);
});

it("refuses a filter that makes no sense, rather than showing everything", async () => {
  for (const filter of [{ from: "2020-02-30" }, { action: "version.eaten" }]) {
    expect(await listAuditLog(owner, filter)).toMatchObject(refusal("invalid"));
  }
  expect(await listAuditLog(owner, { design: "nowhere" })).toMatchObject(refusal("not_found"));
  expect(await exportAuditLog(owner, { format: "xls" })).toMatchObject(refusal("invalid"));
});

it("pages without a repeat or a gap while events are added", async () => {
  await addEvents(Array(100).fill("2020-01-01T00:00:00Z"));
  const first = must(await listAuditLog(owner, { action: "policy" }));
  await addEvents(["2020-01-02T00:00:00Z"]);
  const second = must(await listAuditLog(owner, { action: "policy", before: first.next }));
  expect([first.entries.at(-1)?.event, second.entries[0]?.event]).toMatchObject([
    { approvals: 50 },
    { approvals: 49 },
  ]);
  expect([second.entries.length, second.next]).toEqual([50, undefined]);
});

it("exports every match, however many batches that takes", async () => {
  await addEvents(Array(1_000).fill("2020-01-01T00:00:00Z"));
  const lines = (await exported("jsonl", { action: "policy" })).trimEnd().split("\n");
  expect(new Set(lines).size).toBe(lines.length);
  expect(lines).toHaveLength(1_000);
  expect(JSON.parse(lines[0] ?? "")).toMatchObject({
    time: "2020-01-01T00:00:00.000Z",
    actor: "Editor",
    action: "policy.changed",
    design: null,
    detail: { approvals: 999 },
  });
});

it("exports a name that a spreadsheet would run as text", async () => {
  const member = await addMember("editor", '=SUM(1,"审")');
  await editAs(member, "GMT", "UTC");
  const [head, row, end] = (await exported("csv", { person: member.id })).split("\r\n");
  expect(head).toBe("\ufeffid,time,actor,actor_id,actor_kind,action,design,summary,detail");
  expect(row).toContain(`Z,"'=SUM(1,""审"")",${member.id},person,draft.saved,pilot,"'=SUM(`);
  expect(end).toBe("");
});

it("names people in a team's feed, guests in any, and members' affairs to owners alone", async () => {
  const feed = async (reader: Actor) =>
    (await recentActivity(reader, 4)).map(({ who, event }) => `${who} ${event.action}`);
  await editAs(crew.editor, "GMT", "UTC");
  await comment(await addGuest("comment"), "Why?");
  await recordEvent(db(), owner, null, {
    action: "invitation.created",
    name: "Newcomer",
    role: "viewer",
  });
  const seen = ["Guest (guest) comment.added", "Editor draft.saved", "Author draft.saved"];
  expect(await feed(owner)).toEqual(["null invitation.created", ...seen]);

  setStudioMode({ isTeam: true, publicUrl: null });
  onTestFinished(() => setStudioMode({ isTeam: false, publicUrl: null }));
  expect(await feed(owner)).toEqual(["Owner invitation.created", ...seen]);
  expect(await feed(crew.editor)).toEqual([...seen, "Owner version.published"]);
});
