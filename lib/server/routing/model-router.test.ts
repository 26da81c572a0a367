import { describe, expect, it, vi } from "vitest";
import { localRouter } from "@/lib/routing/local-router";
import type { RosterAgent } from "@/lib/routing/router";
import { isRouterError } from "@/lib/routing/router-error";
import { scriptedDefault, scriptedModel } from "@/test/model-for-test";
import type { Script } from "@/test/scripted-model";
import { addAgents, draftOf, must, owner, refusal, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { startEvaluation } from "../evaluation/start-evaluation";
import { cancelJob } from "../job/cancel-job";
import { getJob } from "../job/get-job";
import { runJob } from "../job/run-job";
import { publishVersion } from "../release/publish-version";
import { askModel } from "../roster/ask-model";
import { tryPrompt } from "../roster/try-prompt";
import { setRealTestPolicy } from "../settings/set-real-test-policy";
import { getTestResults } from "../test/get-test-results";
import { getRouterStatus } from "./get-router-status";
import { modelRouter } from "./model-router";
import { setRouterMethod } from "./set-router-method";
import { surveyDraft } from "./survey-draft";

const agent = (name: string, description: string, examples: string[] = []): RosterAgent => ({
  name,
  description,
  examples,
  counterExamples: [],
});
const ROSTER = [
  agent("tides", "Reads tide tables.", ["When is high water?"]),
  agent("berths", 'Books berths. <example>user: "Find me a mooring"</example>'),
];
const choosing = (name: string | null): string => JSON.stringify({ agent: name });

async function routerOn(script: Script) {
  const scripted = await scriptedModel(script);
  return { scripted, router: modelRouter(scripted.model, localRouter(null)) };
}

describe("the model method", () => {
  it("lists agents as a host does, and never shows a case its own answer", async () => {
    const { scripted, router } = await routerOn(() => choosing("tides"));
    await router.route(ROSTER, ["When is high water?"]);
    await router.route(ROSTER, ["find me a mooring!"]);
    const [first, second] = scripted.requests.map(({ system }) => system);
    expect(first).toContain("Available agent types:\n- berths: Books berths. <example>");
    expect(first).not.toContain("high water");
    expect(second).toContain("- berths: Books berths.\n- tides: Reads tide tables.");
  });

  it("reads the whole turn, and takes nobody for an answer", async () => {
    const replies: Record<string, string> = {
      a: `Perhaps ${choosing("berths")}. On reflection, ${choosing("Tides")}`,
      b: choosing(null),
      c: choosing("none"),
    };
    const { router } = await routerOn(({ input }) => replies[input] ?? "");
    const routed = await router.route(ROSTER, ["a", "b", "c"]);
    expect(routed.map(({ chosen }) => chosen)).toEqual(["tides", null, null]);
  });

  it("pays once for a prompt, until the listing changes", async () => {
    const { scripted, router } = await routerOn(() => choosing("tides"));
    await router.route(ROSTER, ["Is it ebbing?", "Is it ebbing?"]);
    await router.route(ROSTER.toReversed(), ["Is it ebbing?"]);
    expect(scripted.requests).toHaveLength(1);
    await router.route([agent("tides", "Reads tide curves.")], ["Is it ebbing?"]);
    expect(scripted.requests).toHaveLength(2);
  });

  it("shortlists a large roster, and asks four at a time", async () => {
    const crowd = Array.from({ length: 200 }, (_, n) => agent(`clerk-${n}`, `Files form ${n}.`));
    const { promise: allWaiting, resolve } = deferred();
    let [open, most] = [0, 0];
    const { scripted, router } = await routerOn(async () => {
      most = Math.max(most, ++open);
      if (open === 4) resolve();
      await allWaiting;
      open--;
      return choosing("tides");
    });
    const prompts = [..."abcdefghij"].map((port) => `Read the tide table of port ${port}`);
    const routed = await router.route([...crowd, ...ROSTER], prompts);
    expect(routed.map(({ chosen }) => chosen)).toEqual(prompts.map(() => "tides"));
    expect(scripted.requests[0]?.system.match(/^- /gm)).toHaveLength(40);
    expect(most).toBe(4);
  });

  it("counts an invented name as an error, not a miss, and asks again next time", async () => {
    const { scripted, router } = await routerOn(({ input }) =>
      choosing(input.startsWith("a") ? "pilot" : "tides"),
    );
    await expect(router.route(ROSTER, ["a", "b"])).rejects.toThrow("1 error, 1 answered");
    scripted.script = () => choosing("berths");
    const routed = await router.route(ROSTER, ["a", "b"]);
    expect(routed.map(({ chosen }) => chosen)).toEqual(["berths", "tides"]);
  });

  it("knows a router's error from another bundle", async () => {
    vi.resetModules();
    const copy = await import("@/lib/routing/router-error");
    expect(isRouterError(new copy.RouterError("It stopped.", "Start it."))).toBe(true);
    expect(isRouterError(new Error("It stopped."))).toBe(false);
  });
});

describe("a studio on the model method", () => {
  studioForEachTest();
  const slug = "tides";

  async function routeBy(script: Script) {
    await addAgents(slug);
    must(await setRouterMethod(owner, { method: "model" }));
    must(await setRealTestPolicy(owner, { policy: "never" }));
    return scriptedDefault(script);
  }
  async function latest() {
    const row = await db().evaluation.findFirstOrThrow({ orderBy: { id: "desc" } });
    return { verdict: row.verdict, gates: row.gates };
  }

  it("falls back, saying so, without a model", async () => {
    must(await setRouterMethod(owner, { method: "model" }));
    const status = must(await getRouterStatus(owner, {}));
    expect(status).toMatchObject({ chosen: "model", inUse: "lexical", asks: null });
    expect(await askModel(owner, { prompt: "Tides?" })).toMatchObject(refusal("unavailable"));
  });

  it("asks the model in an evaluation, but not while someone types", async () => {
    const scripted = await routeBy(({ input }) => choosing(/tide/i.test(input) ? slug : null));
    const { content } = await draftOf(slug);
    const surveyed = must(await surveyDraft(owner, { slug, content }));
    must(await tryPrompt(owner, { prompt: "Read the tide table" }));
    expect(surveyed).toMatchObject({
      report: { method: "lexical" },
      decider: scripted.model.label,
    });
    expect(scripted.requests).toEqual([]);

    must(await evaluateDesign(owner, { slug }));
    const { verdict, gates } = await latest();
    expect(verdict).toBe("pass");
    expect(gates).toContain(`Routed by \`${scripted.model.label}\`.`);
    expect(gates).toContain("Estimated by the lexical method.");
    must(await publishVersion(owner, { slug }));
    expect(await db().evaluation.count()).toBe(1);
    expect(must(await askModel(owner, { prompt: "Next tide?" })).chosen?.slug).toBe(slug);
  });

  it("evaluates as a job that counts its prompts, and records nothing once cancelled", async () => {
    const { promise: cancelled, resolve } = deferred();
    const scripted = await routeBy(() => cancelled.then(() => choosing(slug)));
    const start = async () => must(await startEvaluation(owner, { slug })).jobId ?? "";
    const id = await start();
    const running = runJob(id);
    await vi.waitFor(() => expect(scripted.requests).toHaveLength(4), 20_000);
    expect(must(await getJob(owner, { id }))).toMatchObject({ done: 0, total: 6 });
    must(await cancelJob(owner, { id }));
    resolve();
    await running;
    expect(must(await getJob(owner, { id })).status).toBe("cancelled");
    expect(await db().evaluation.count()).toBe(0);

    const again = await start();
    await runJob(again);
    const { status, done, total } = must(await getJob(owner, { id: again }));
    expect([status, done]).toEqual(["done", total]);
    expect(must(await getTestResults(owner, { slug })).runs).toMatchObject([
      { verdict: (await latest()).verdict, cases: 0 },
      { verdict: null, status: "cancelled" },
    ]);
  });

  it("blocks the gates, and fails nothing, when the model refuses the key", async () => {
    await routeBy(() => ({ status: 401 }));
    must(await evaluateDesign(owner, { slug }));
    const { verdict, gates } = await latest();
    expect(verdict).toBeNull();
    expect(gates).toContain("4 errors, 0 answered, 2 not asked");
  });
});

function deferred(): { promise: Promise<void>; resolve: () => void } {
  let resolve = (): void => undefined;
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}
