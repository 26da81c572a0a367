import { once } from "node:events";
import fs from "node:fs";
import { expect, it } from "vitest";
import { finished, project } from "@/test/cli";
import { cacheForTest, hubForTest } from "@/test/hub-for-test";
import { STALLING } from "@/test/mock-hub";
import { FAILING_MODEL, writeModel } from "@/test/tiny-model";

const AGENTS = [
  { name: "tides", description: "Reads tide tables for a harbour." },
  { name: "winds", description: "Forecasts wind speed along the coast." },
  { name: "cargo", description: "Plans cargo stowage in a ship's hold." },
  { name: "crew", description: "Draws up crew rotas and watches." },
  { name: "fuel", description: "Estimates bunker fuel consumption." },
  { name: "customs", description: "Fills in customs declarations." },
];
const ROSTER = { "roster.json": JSON.stringify(AGENTS, null, 2) };
const TIDE = "Read the tide tables for the harbour";
const WIND = "Forecast the wind speed";
const NONSENSE = "Knit purple socks";
const lines = (...rows: unknown[]) =>
  rows.map((row) => (typeof row === "string" ? row : JSON.stringify(row))).join("\n");

it("ranks five names for a prompt, and says which method stood in and why", async () => {
  const { json, run } = project(ROSTER);
  const routed = await json("route", "roster.json", "--prompt", TIDE);
  expect(routed).toMatchObject({ status: 0, method: "lexical", top1: null, stderr: "" });
  expect(routed.results).toMatchObject([{ prompt: TIDE, chosen: "tides" }]);
  expect(routed.results[0].ranking).toEqual(["tides", ...Array(4).fill(expect.any(String))]);

  const { stdout } = await run("route", "roster.json", "--prompt", TIDE);
  expect(stdout).toMatch(/→ +tides +[01]\.\d\d +matches .*tide/);
  expect(stdout).toMatch(/It goes to tides.\nMethod: lexical, an estimate.*\n`--method embedding`/);
});

it("answers nobody without failing, on a list given as the argument", async () => {
  expect(await project().json("route", JSON.stringify(AGENTS), "--prompt", NONSENSE)).toMatchObject(
    {
      status: 0,
      results: [{ chosen: null }],
    },
  );
});

it("judges cases that expect an agent or nobody, and only routes the rest", async () => {
  const { json, run } = project({
    ...ROSTER,
    "cases.jsonl": lines(
      { prompt: TIDE, expected: "tides" },
      { prompt: WIND, expected: "cargo" },
      { prompt: NONSENSE, expected: null },
      { prompt: TIDE, expected: null },
      { prompt: WIND },
    ),
  });
  const args = ["route", "roster.json", "--cases", "cases.jsonl"];
  const routed = await json(...args);
  expect(routed).toMatchObject({ status: 1, top1: 0.5, judged: 4, failed: 2 });
  expect(routed.results).toMatchObject(
    [true, false, true, false, null].map((passed) => ({ passed })),
  );

  const tolerated = await run(...args, "--max-failures", "2");
  expect(tolerated.status).toBe(0);
  expect(tolerated.stdout).toMatch(/fail +cases.jsonl:2:1 .*\n +goes to winds, not cargo: matches/);
  expect(tolerated.stdout).toContain("5 prompts, 2 passed, 2 failed, top-1 0.500.");
});

it("names bad lines and uses the rest", async () => {
  const { json } = project({
    "roster.json": lines("[", `${JSON.stringify(AGENTS[0])},`, '{"description": "x"},', "7]"),
    "cases.jsonl": lines("{oops", { expected: "tides" }, "", { prompt: TIDE, expected: "tide" }),
  });
  const routed = await json("route", "roster.json", "--cases", "cases.jsonl");
  const places = routed.errors.map(({ path, line }) => `${path}:${line}`).sort();
  expect(places).toEqual(["cases.jsonl:1", "cases.jsonl:2", "roster.json:3", "roster.json:4"]);
  expect(routed).toMatchObject({
    status: 1,
    results: [{ ranking: ["tides"] }],
    warnings: [{ line: 4, message: expect.stringContaining("No agent is called `tide`") }],
  });
});

it("reads files as Windows and spreadsheets save them", async () => {
  const utf16 = (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const { json } = project({
    "roster.json": utf16(ROSTER["roster.json"]),
    "cases.jsonl": utf16(
      lines({ prompt: TIDE, expected: "tides" }, { prompt: NONSENSE, expected: null }),
    ),
    "cases.csv": `\ufeffExpected;Prompt\r\nTides;${TIDE}\r\nnobody;${NONSENSE}\r\n`,
  });
  for (const cases of ["cases.jsonl", "cases.csv"]) {
    const routed = await json("route", "roster.json", "--cases", cases);
    expect(routed).toMatchObject({ status: 0, top1: 1, judged: 2, errors: [] });
  }
});

it("learns from examples, but never from the very prompt that it scores", async () => {
  const examples = { crew: ["Who knits the purple socks tonight?"], cook: ["Soup"] };
  const { json } = project({ ...ROSTER, "examples.json": JSON.stringify(examples) });
  const ask = (prompt: string) =>
    json("route", "roster.json", "--examples", "examples.json", "--prompt", prompt);
  expect(await ask(NONSENSE)).toMatchObject({
    status: 0,
    results: [{ chosen: "crew" }],
    warnings: [{ message: expect.stringContaining("`cook`") }],
  });
  expect(await ask(examples.crew[0])).toMatchObject({ results: [{ chosen: null }] });
});

it("counts an agent's own confirmed cases as examples", async () => {
  const prompt = "Who knits the purple socks tonight?";
  const agent = (name: string, confirmed: boolean) =>
    lines(
      "muster: 1",
      "kind: agent",
      `name: ${name}`,
      "description: Draws up rotas.",
      `triggerCases: [${JSON.stringify({ id: "a", prompt, shouldTrigger: true, confirmed })}]`,
    );
  const { json } = project({
    "bosun.muster.yaml": agent("bosun", false),
    "crew.muster.yaml": agent("crew", true),
  });
  expect(await json("route", ".", "--prompt", NONSENSE)).toMatchObject({
    status: 0,
    results: [{ chosen: "crew" }],
  });
});

it("refuses wrong usage and unreadable input with status 2", async () => {
  const { json } = project({
    ...ROSTER,
    "empty.json": "[]",
    "none.jsonl": "{}",
    "list.json": "[1]",
  });
  for (const [args, message] of [
    [["roster.json"], "nothing to route"],
    [["roster.json", "--prompt", "x", "--cases", "y"], "cannot be used with"],
    [["roster.json", "--prompt", " "], "must not be empty"],
    [["roster.json", "--prompt", "x", "--method", "magic"], "Allowed choices"],
    [["roster.json", "--cases", "gone.jsonl"], "gone.jsonl: There is no such file"],
    [["roster.json", "--cases", "none.jsonl"], "No case was found"],
    [["roster.json", "--prompt", "x", "--examples", "list.json"], "not a JSON object"],
    [["empty.json", "--prompt", "x"], "No agent was found"],
    [["roster.json", "--prompt", "x", "--model-folder", "gone"], "cannot be read"],
  ] as const) {
    expect(await json("route", ...args)).toMatchObject({
      status: 2,
      error: { message: expect.stringContaining(message) },
    });
  }
});

it("runs a folder's model from the bundle, ends by itself, and opens no studio", async () => {
  cacheForTest();
  const { alone, at } = project(ROSTER);
  const { json } = alone;
  writeModel(at("tiny"));
  const routed = await json("route", "roster.json", "--prompt", "gale", "--model-folder", "tiny");
  expect(routed).toMatchObject({ status: 0, method: "embedding", model: "tiny", stderr: "" });
  expect(routed.results[0].ranking[0]).toBe("winds");
  expect(fs.existsSync(at("default-studio"))).toBe(false);

  writeModel(at("failing"), FAILING_MODEL);
  expect(
    await json("route", "roster.json", "--prompt", "gale", "--model-folder", "failing"),
  ).toMatchObject({ status: 2, error: { message: expect.stringContaining("could not be run") } });
});

it("downloads only when asked, and leaves nothing when that fails or is killed", async () => {
  const hub = await hubForTest((response) => response.end("<html>Sign in</html>"));
  const { json, start } = project(ROSTER);
  const args = ["route", "roster.json", "--prompt", TIDE];
  expect(await json(...args)).toMatchObject({ status: 0, method: "lexical" });
  expect(hub.requests).toEqual([]);

  args.push("--method", "embedding");
  expect(await json(...args)).toMatchObject({
    status: 2,
    error: { message: expect.stringContaining("is damaged") },
  });

  hub.answer = STALLING;
  const child = start(args);
  const ended = finished(child);
  await once(child.stderr, "data");
  child.kill("SIGKILL");
  expect((await ended).stderr).toContain("Downloading Xenova/all-MiniLM-L6-v2");
  expect(hub.cached()).toEqual([]);
});
