import { expect, it } from "vitest";
import { packArchive } from "@/lib/formats/archive";
import { api, failure, type Sending, settle } from "@/test/api";
import { addAgentWith, expecting } from "@/test/behaviour";
import { rawFile } from "@/test/definition";
import { scriptedDefault } from "@/test/model-for-test";
import {
  addAgents,
  agentAt,
  agentText,
  edit,
  headingOf,
  owner,
  refusal,
  studioForEachTest,
} from "@/test/studio";
import { triggerCasesFile } from "@/test/trigger-cases";
import { addCases } from "../behaviour/add-cases";
import { db } from "../database/client";
import { startEvaluation } from "../evaluation/start-evaluation";
import { publishVersion } from "../release/publish-version";

studioForEachTest();

const MB = 2 ** 20;
const importing = (sending: Sending) => api("POST /import?wait=60", sending);
const listed = (path: string, text = agentText("tides")) => ({ json: { files: [{ path, text }] } });
const zipOf = (...files: Parameters<typeof packArchive>[0]) => Buffer.from(packArchive(files));

function form(files: Record<string, string | Buffer<ArrayBuffer>>): Sending {
  const body = new FormData();
  for (const [name, content] of Object.entries(files))
    body.append("files", new Blob([content]), name);
  return { body };
}

/** A body that never ends, so that only a refusal on the way can answer it. */
function unending(type: string, start: string, filler: string, megabytes: number): Sending {
  const piece = Buffer.alloc(MB, filler);
  const body = new ReadableStream({
    start(controller) {
      controller.enqueue(Buffer.from(start));
      for (let sent = 0; sent < megabytes; sent++) controller.enqueue(piece);
    },
  });
  return { type, body };
}

it("takes an agent from a file to live", async () => {
  const at = "POST /designs/tides";
  const imported = await importing(listed("crew/tides.md"));
  expect(imported.body.job.outcomes).toMatchObject([{ slug: "tides", result: "created" }]);
  expect(await api(`${at}/publish`)).toMatchObject(failure(409, "not_passed", "never evaluated"));
  expect((await api(`${at}/evaluate`)).body.evaluation.verdict).not.toBe("pass");
  expect(await api(`${at}/publish`)).toMatchObject(failure(409, "not_passed"));

  const body = `${triggerCasesFile("tides")}\n{"should_trigger": true}`;
  expect((await api(`${at}/cases`, { type: "application/x-ndjson", body })).body).toMatchObject({
    added: { shouldGet: 3, shouldNotGet: 3 },
    errors: [{ line: 7 }],
  });
  const csv = { type: "text/csv", body: "prompt,should_trigger\nAsk tides,true\n" };
  expect((await api(`${at}/cases`, csv)).body.unchanged).toBe(1);
  expect((await api(`${at}/evaluate`)).body).toMatchObject({
    version: 2,
    built: true,
    evaluation: { verdict: "pass", evidence: "checks" },
  });
  expect((await api(`${at}/publish`, { json: { version: 2 } })).body.alreadyLive).toBe(false);
  expect((await headingOf("tides")).live).toBe(2);
});

it("imports a zip and a form alike, naming what it refused and what it skipped", async () => {
  const zip = zipOf(agentAt("crew/tides.md", "tides"), rawFile("crew/README.md", "# Crew"), {
    path: "inner.zip",
    bytes: zipOf(agentAt("deep.md", "deep")),
  });
  expect((await importing({ type: "application/zip", body: zip })).body).toMatchObject({
    job: { status: "done", outcomes: [{ slug: "tides", result: "created" }] },
    skipped: ["inner.zip", "crew/README.md"],
  });
  const sent = form({
    "a.zip": zip,
    "海/winds.md": agentText("winds"),
    "bad.md": "---\nname: a\n",
  });
  const { job, errors } = (await importing(sent)).body;
  expect(job.outcomes).toMatchObject([{ result: "unchanged" }, { slug: "winds" }]);
  expect(errors).toMatchObject([{ path: "bad.md" }]);
  expect(await db().design.count({ where: { sourcePath: "海/winds.md" } })).toBe(1);
});

it("answers at once with a job that goes on, and adopts for the owner", async () => {
  const base64 = Buffer.from(agentText("tides"), "utf16le").toString("base64");
  const json = { files: [{ path: "tides.md", base64 }] };
  const { headers, body } = await api("POST /import?wait=0&adopt=true", { json });
  expect(body.job).toMatchObject({ status: "running", done: 0, total: 1 });
  const [job] = await Promise.all([api(`GET ${headers.get("location")}?wait=60`), settle()]);
  expect(job.body).toMatchObject({ status: "done", done: 1 });
  expect((await api("GET /designs/tides")).body).toMatchObject({ live: 1, adopted: true });
});

it("runs cases on the model as a job that ends in the evaluation, or is cancelled", async () => {
  await addAgentWith(expecting("dover"));
  await scriptedDefault(() => "UTC");
  const { job } = (await api("POST /designs/tides/evaluate?wait=0")).body;
  expect((await api(`POST /jobs/${job.id}/cancel`)).body.status).toBe("cancelled");
  expect(await api("POST /designs/tides/evaluate?wait=60")).toMatchObject({
    status: 200,
    body: {
      job: { kind: "test", status: "done" },
      evaluation: { verdict: "pass", evidence: "model" },
    },
  });
  await settle();
});

const FORM = "multipart/form-data; boundary=edge";
const PART = '--edge\r\ncontent-disposition: form-data; name="f"; filename="big.md"\r\n\r\n';
const JSON_TYPE = "application/json";

it.each<[string, () => Sending, string]>([
  ["a part over 2 MB", () => unending(FORM, PART, "a", 3), "`big.md` is larger than"],
  ["a text far over 2 MB", () => unending(JSON_TYPE, '{"files":[{"text":"', "a", 13), "2 MB"],
  ["a text just over 2 MB", () => listed("a.md", "a".repeat(2 * MB + 1)), "`a.md` is larger"],
  ["deep nesting", () => unending(JSON_TYPE, "", "[", 1), "64 levels"],
  ["countless files", () => unending(JSON_TYPE, '{"files":[', "{},", 1), "20,000 files"],
  ["a zip over 100 MB", () => unending("application/zip", "PK", "a", 100), "100 MB"],
])("refuses %s by name, without waiting for the rest", async (_, sending, message) => {
  expect(await importing(sending())).toMatchObject(failure(413, "limit", message));
});

it.each<[string, () => Sending, string]>([
  ["broken JSON", () => ({ type: JSON_TYPE, body: '{"files": [' }), "not JSON"],
  [
    "JSON that is not UTF-8",
    () => ({ type: JSON_TYPE, body: Buffer.from([34, 255, 34]) }),
    "UTF-8",
  ],
  ["an unknown field", () => ({ json: { ...listed("a.md").json, adopt: true } }), "adopt"],
  ["a file with no content", () => ({ json: { files: [{ path: "a.md" }] } }), "`text` or"],
  ["a path that climbs", () => listed("../a.md"), "relative path"],
  ["an absolute path", () => form({ "/etc/a.md": "" }), "relative path"],
  ["one path twice", () => form({ "a.md": "", "./a.md": "" }), "Two files"],
  ["a zip that climbs", () => form({ "a.zip": zipOf(rawFile("../a.md", "")) }), "leads out"],
  ["a form cut short", () => ({ type: FORM, body: `${PART}---\nname:` }), "not whole"],
  ["an empty body as a form", () => ({ type: FORM, body: "" }), "not whole"],
  ["a form with no boundary", () => ({ type: "multipart/form-data", body: "a" }), "not whole"],
  [
    "a part that is no file",
    () => ({ type: FORM, body: `${PART.replace(/; file.*/, "")}a\r\n--edge--` }),
    "not a file",
  ],
])("refuses %s, and stores nothing", async (_, sending, message) => {
  expect(await importing(sending())).toMatchObject(failure(400, "invalid", message));
  expect(await db().auditEvent.count()).toBe(0);
});

it("writes under If-Match only while the design is as it was read", async () => {
  await addAgents("tides");
  const tagNow = async () => (await api("GET /designs/tides")).headers.get("etag");
  const evaluate = (tags: string) =>
    api("POST /designs/tides/evaluate", { headers: { "if-match": tags } });
  const read = await tagNow();
  await edit("tides", "UTC", "GMT");
  expect(await evaluate(`${read}`)).toMatchObject(failure(412, "stale"));
  expect(await evaluate(`W/${await tagNow()}`)).toMatchObject(failure(412, "stale"));
  expect((await headingOf("tides")).latest).toBeNull();
  expect((await evaluate(`${read}, ${await tagNow()}`)).body.built).toBe(true);
  expect((await evaluate("*")).body.built).toBe(false);
});

it("checks again inside each write, for a change that came after the tag was compared", async () => {
  await addAgents("tides");
  const { revision, live } = (await api("GET /designs/tides")).body;
  await edit("tides", "UTC", "GMT");
  await api("POST /designs/tides/evaluate");
  const late = { slug: "tides", basis: { revision, live } };
  const file = rawFile("cases.jsonl", triggerCasesFile("more"));
  expect(await addCases(owner, { ...late, file })).toMatchObject(refusal("stale"));
  expect(await startEvaluation(owner, late)).toMatchObject(refusal("stale"));
  expect(await publishVersion(owner, late)).toMatchObject(refusal("stale"));
});
