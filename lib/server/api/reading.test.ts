import { expect, it, vi } from "vitest";
import { unpackArchive } from "@/lib/formats/archive";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { ok } from "@/lib/result";
import { templateTeam } from "@/lib/team/templates/templates";
import { api, failure } from "@/test/api";
import { addValuer, changeAgent } from "@/test/behaviour";
import {
  addAgents,
  agentText,
  edit,
  importFiles,
  must,
  owner,
  release,
  studioForEachTest,
} from "@/test/studio";
import { transaction } from "../database/client";
import { archiveDesigns } from "../design/archive-designs";
import { changeSlug } from "../design/change-slug";
import { insertDesign } from "../design/insert-design";
import * as paging from "../design/page-designs";

studioForEachTest();

async function slugsAt(target: string): Promise<string[]> {
  return (await api(`GET ${target}`)).body.designs.map(({ slug }: { slug: string }) => slug);
}

async function addTeam(): Promise<void> {
  const content = createTeamContent(templateTeam("sales", "en"), "team-config");
  await transaction(async (tx) => ok(await insertDesign(tx, content, { slug: "sales" })));
}

it("filters the list by words, kind, stage, tag and archive", async () => {
  await addAgents("tides", "buoys", "wrecks");
  await addTeam();
  await changeAgent({ tags: ["Sea", "time"] });
  await release("buoys");
  must(await archiveDesigns(owner, { slugs: ["wrecks"] }));
  expect(await slugsAt("/designs")).toEqual(["buoys", "sales", "tides"]);
  expect(await slugsAt("/designs?query=sailings")).toEqual(["buoys", "tides"]);
  expect(await slugsAt("/designs?query=%22(*")).toEqual([]);
  expect(await slugsAt("/designs?kind=team")).toEqual(["sales"]);
  expect(await slugsAt("/designs?stage=published")).toEqual(["buoys"]);
  expect(await slugsAt("/designs?tag=sea")).toEqual(["tides"]);
  expect(await slugsAt("/designs?tag=se")).toEqual([]);
  expect(await slugsAt("/designs?archived=true")).toEqual(["wrecks"]);
  expect((await api("GET /designs/buoys")).body).toMatchObject({ live: 1, evidence: "checks" });
});

it("gives each design once across pages, whatever is added meanwhile", async () => {
  await addAgents("b", "d", "f", "h");
  const first = await api("GET /designs?kind=agent&limit=2");
  expect(first.headers.get("link")).toBe(`<${first.body.next}>; rel="next"`);
  expect(first.body.next).toMatch(/^\/api\/v1\/designs\?kind=agent&limit=2&cursor=/);
  await addAgents("a", "c");
  expect(await slugsAt(first.body.next)).toEqual(["f", "h"]);
  const last = await api(`GET ${first.body.next}`);
  expect([last.body.next, last.headers.get("link")]).toEqual([null, null]);
});

it("reads the live version, a numbered one and the draft, and pages the versions", async () => {
  await addAgents("tides");
  const at = "GET /designs/tides/versions";
  expect(await api(`${at}/live`)).toMatchObject(failure(404, "not_found", "not published"));
  await release("tides");
  const { headers } = await api(`${at}/live`);
  await edit("tides", "UTC", "GMT");
  const unchanged = { headers: { "if-none-match": headers.get("etag") ?? "" } };
  expect((await api(`${at}/live`, unchanged)).status).toBe(304);
  await release("tides");
  await edit("tides", "GMT", "BST");

  expect((await api(`${at}/live`, unchanged)).body).toMatchObject({ version: 2, format: "claude" });
  expect((await api(`${at}/1/raw`)).text).toBe(agentText("tides"));
  expect((await api(`${at}/live/raw`)).text).toContain("GMT");
  expect((await api(`${at}/draft/raw`)).text).toContain("BST");
  expect(await api(`${at}/3`)).toMatchObject(failure(404, "not_found", "no version 3"));
  const page = (await api(`${at}?limit=1`)).body;
  expect(page.versions).toMatchObject([{ number: 2, live: true, verdict: "pass" }]);
  expect((await api(`GET ${page.next}`)).body).toMatchObject({
    versions: [{ number: 1, live: false, released: true }],
    next: null,
  });
});

it("converts, and widens access only when that is allowed", async () => {
  await addAgents("tides");
  const at = "GET /designs/tides/versions/draft";
  expect((await api(`${at}?format=codex&allowWider=1`)).body.files[0].path).toBe(
    ".codex/agents/tides.toml",
  );
  expect(await api(`${at}?format=skill&allowWider=false`)).toMatchObject(failure(409, "widens"));
  const { losses } = (await api(`${at}?format=skill&allowWider=true`)).body;
  expect(losses).toContainEqual(expect.objectContaining({ field: "tools", widens: true }));
  const raw = await api(`${at}/raw?format=skill&allowWider=true`);
  expect(raw.headers.get("muster-losses")).toBe(String(losses.length));
});

it("gives an agent that needs a formula tool the settings that reach it", async () => {
  await addValuer();
  const { sharedFiles } = (await api("GET /designs/tides/versions/draft")).body;
  expect(sharedFiles).toMatchObject([{ path: ".mcp.json" }]);
  expect(JSON.parse(sharedFiles[0].text).mcpServers.muster.args).toContain("mcp");
  const { bytes } = await api("GET /designs/tides/versions/draft/zip");
  expect(must(unpackArchive({ path: "a.zip", bytes })).at(-1)?.path).toBe(".mcp.json");
});

it("gives a file back as the bytes that came in, under its own name", async () => {
  const bytes = Buffer.from(`\ufeff${agentText("潮汐").replaceAll("\n", "\r\n")}`, "utf16le");
  const [made] = await importFiles([{ path: "潮汐.md", bytes }]);
  const raw = await api(`GET /designs/${made?.slug}/versions/draft/raw`);
  expect(Buffer.from(raw.bytes)).toEqual(bytes);
  expect(raw.headers.get("content-type")).toBe("text/plain; charset=utf-16le");
  expect(decodeURIComponent(raw.headers.get("content-disposition") ?? "")).toContain("''潮汐.md");
});

it("gives a team whole as a zip, and one of its files only by name", async () => {
  await addTeam();
  const at = "GET /designs/sales/versions/draft";
  const paths = (await api(at)).body.files.map(({ path }: { path: string }) => path);
  const { bytes } = await api(`${at}/zip`);
  expect(must(unpackArchive({ path: "a.zip", bytes })).map(({ path }) => path)).toEqual(paths);
  expect(await api(`${at}/raw`)).toMatchObject(failure(400, "invalid", /is \d+ files/));
  expect((await api(`${at}/raw?path=${paths[0]}`)).text).toContain("coordinator");
  expect(await api(`${at}/raw?path=../muster.db`)).toMatchObject(failure(404, "not_found"));
});

it("redirects a former slug, keeping the rest of the address", async () => {
  await addAgents("tides");
  must(await changeSlug(owner, { slug: "tides", to: "waters" }));
  const { headers } = await api("GET /designs/tides/versions/draft?format=gemini");
  expect(headers.get("location")).toBe("/api/v1/designs/waters/versions/draft?format=gemini");
});

it.each([
  ["GET /", 404, "not_found", "nothing at"],
  ["GET /designs/tides/nothing", 404, "not_found", "nothing at"],
  ["DELETE /designs/tides", 405, "method_not_allowed", "`DELETE`"],
  ["GET /designs?limit=0", 400, "invalid", "`limit`: Expected a whole number from 1 to 200"],
  ["GET /designs?limit=1e2", 400, "invalid", "whole number"],
  ["GET /designs?stage=live", 400, "invalid", "published"],
  ["GET /designs?kind=agent&kind=team", 400, "invalid", "more than once"],
  ["GET /designs?__proto__=1", 400, "invalid", "no parameter"],
  ["GET /designs?cursor=nonsense", 400, "invalid", "`cursor`"],
  ["GET /designs/tides/versions/99999999999", 400, "invalid", "`version`"],
  ["GET /designs/tides/versions/draft?dialect=hub", 400, "invalid", "openclaw"],
])("refuses %s with %i", async (line, status, code, message) => {
  await addAgents("tides");
  expect(await api(line)).toMatchObject(failure(status, code, message));
});

it("answers HEAD as GET, and names the methods of a path", async () => {
  const tag = (await api("GET /designs")).headers.get("etag");
  expect((await api("HEAD /designs")).headers.get("etag")).toBe(tag);
  expect((await api("PUT /designs")).headers.get("allow")).toBe("GET, HEAD");
  expect((await api("GET /import")).headers.get("allow")).toBe("POST");
});

it("answers a full disk and a bug in the same shape, keeping the bug's text for the log", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(paging, "pageDesigns")
    .mockRejectedValueOnce(new Error("SQLITE_FULL"))
    .mockRejectedValueOnce(new Error("inner detail"));
  expect(await api("GET /designs")).toMatchObject(failure(503, "unavailable", "is full"));
  const answer = await api("GET /designs");
  expect(answer).toMatchObject(failure(500, "internal"));
  expect(answer.text).not.toContain("inner detail");
  expect(log).toHaveBeenCalledOnce();
  vi.restoreAllMocks();
});
