import fs from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, it } from "vitest";
import { STATUS_OF } from "@/lib/api/errors";
import { OPERATIONS, type OperationId } from "@/lib/api/operations";
import { type Answer, api, DOCUMENT, type Sending, settle } from "@/test/api";
import { addAgentWith, expecting } from "@/test/behaviour";
import { scriptedDefault } from "@/test/model-for-test";
import { addAgents, agentText, must, owner, release, studioForEachTest } from "@/test/studio";
import { archiveDesigns } from "../design/archive-designs";
import { changeSlug } from "../design/change-slug";
import { startBulkJob } from "../job/start-bulk-job";

studioForEachTest();

type Case = () => Promise<Answer>;

const send = (line: string, sending?: Sending) => () => api(line, sending);
const more = (line: string, query: string) => `${line}${line.includes("?") ? "&" : "?"}${query}`;
let job = "";

/** What any operation answers, brought about by one change to a request that is good. */
function common(template: string, good: Sending = {}): Record<number, Case> {
  const line = () => template.replace("JOB", job);
  const withHeaders = (headers: Record<string, string>) => api(line(), { ...good, headers });
  const isRead = template.startsWith("GET");
  const isOfDesign = template.includes("/buoys");
  const hasBody = good.json !== undefined;
  return {
    200: () => api(line(), good),
    400: () => api(more(line(), "colour=blue"), good),
    401: () => api(line(), { ...good, token: "muster_invented" }),
    403: () => withHeaders({ origin: "https://elsewhere.test" }),
    ...(isRead && {
      304: async () => {
        const { headers } = await api(line());
        return withHeaders({ "if-none-match": `"other", W/${headers.get("etag")}` });
      },
    }),
    ...(isOfDesign && {
      308: () => api(line().replace("buoys", "floats"), good),
      404: () => api(line().replace("buoys", "nothing"), good),
    }),
    ...(isOfDesign && !isRead && { 412: () => withHeaders({ "if-match": '"earlier"' }) }),
    ...(hasBody && {
      413: () => withHeaders({ "content-length": String(2 ** 30) }),
      415: () => api(line(), { ...good, type: "application/xml" }),
    }),
  };
}

function exporting(ending: string): Record<number, Case> {
  const line = `GET /designs/buoys/versions/live${ending}`;
  return {
    ...common(line),
    409: send(`${line}?format=skill`),
    422: send(`${line}?format=crewai`),
  };
}

const files = (name: string) => ({ json: { files: [{ path: "a.md", text: agentText(name) }] } });
const cases = { json: [{ prompt: "Where is the channel?", should_trigger: true }] };

const CASES: Record<OperationId, Record<number, Case>> = {
  listDesigns: common("GET /designs"),
  getDesign: common("GET /designs/buoys"),
  listVersions: common("GET /designs/buoys/versions"),
  getVersion: exporting(""),
  getVersionFile: exporting("/raw"),
  getVersionZip: exporting("/zip"),
  getEvaluation: common("GET /designs/buoys/versions/1/evaluation"),
  getJob: { ...common("GET /jobs/JOB"), 404: send("GET /jobs/none") },
  getCaller: common("GET /me"),
  getOpenApi: common("GET /openapi.json"),
  importDesigns: {
    ...common("POST /import?wait=60", files("winds")),
    202: send("POST /import?wait=0", files("gales")),
    422: send("POST /import", { json: { files: [{ path: "a.md", text: "---\nname: a\n" }] } }),
  },
  addCases: {
    ...common("POST /designs/buoys/cases", cases),
    409: send("POST /designs/wrecks/cases", cases),
    422: send("POST /designs/buoys/cases", { json: [] }),
  },
  evaluateDesign: {
    ...common("POST /designs/buoys/evaluate", { json: {} }),
    async 202() {
      await addAgentWith(expecting("dover"));
      await scriptedDefault(() => "UTC");
      return api("POST /designs/tides/evaluate?wait=0");
    },
    409: send("POST /designs/wrecks/evaluate"),
  },
  publishDesign: {
    ...common("POST /designs/buoys/publish", { json: {} }),
    409: send("POST /designs/wrecks/publish"),
  },
  cancelJob: { ...common("POST /jobs/JOB/cancel"), 404: send("POST /jobs/none/cancel") },
};

it("has a case for every status of every operation in the document", () => {
  const documented = Object.values(DOCUMENT.paths)
    .flatMap((methods) => Object.values(methods))
    .flatMap(({ operationId, responses: { default: _, ...responses } }) =>
      Object.keys(responses).map((status) => `${operationId} ${status}`),
    );
  const covered = Object.entries(CASES).flatMap(([id, statuses]) =>
    Object.keys(statuses).map((status) => `${id} ${status}`),
  );
  expect(covered.sort()).toEqual(documented.sort());
});

it.each(Object.entries(CASES))("answers %s as the document says", async (id, statuses) => {
  await addAgents("floats", "wrecks");
  await release("floats");
  must(await changeSlug(owner, { slug: "floats", to: "buoys" }));
  must(await archiveDesigns(owner, { slugs: ["wrecks"] }));
  job = must(await startBulkJob(owner, { kind: "evaluate", slugs: ["buoys"] })).jobId;
  for (const [status, bringAbout] of Object.entries(statuses)) {
    const answer = await bringAbout();
    expect(answer, answer.text).toMatchObject({ operationId: id, status: Number(status) });
    await settle();
  }
});

it("serves a document that is valid OpenAPI 3.1", async () => {
  const validator = new Validator();
  expect(await validator.validate((await api("GET /openapi.json")).body)).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
});

it("has every operation and every error code in the manual", () => {
  const manual = fs.readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");
  const requests = Object.values(OPERATIONS).map(({ method, path }) => `${method} ${path}`);
  const terms = [...requests, ...Object.keys(STATUS_OF)];
  expect(terms.filter((term) => !manual.includes(`\`${term}\``))).toEqual([]);
});
