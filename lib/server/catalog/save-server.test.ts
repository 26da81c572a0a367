import fs from "node:fs";
import path from "node:path";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import type { Address, ServerInput } from "@/lib/catalog/mcp-server";
import { describeFailure } from "@/lib/result";
import { HARBOUR_COMMAND, serveMcp } from "@/test/mcp-server";
import { homeWith } from "@/test/skills-home";
import { must, owner, refusal, scratchFolder, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { getCatalog } from "./get-catalog";
import { getServer } from "./get-server";
import { connect } from "./mcp/connect";
import { openTools } from "./open-tools";
import { readCatalog } from "./read-catalog";
import { refreshServer } from "./refresh-server";
import { saveServer } from "./save-server";

studioForEachTest();
beforeEach(() => void homeWith({}));
vi.setConfig({ testTimeout: 60_000 });

const FEE = "mcp__harbour__berth_fee";
const KEY = "tok-8f3a91c07be24d55";
const name = "harbour";
const { signal } = new AbortController();

async function serve(options?: Parameters<typeof serveMcp>[0]) {
  const server = await serveMcp(options);
  onTestFinished(server.close);
  return server;
}

const save = (address: Address, secrets: ServerInput["secrets"] = [], revision = 0) =>
  saveServer(owner, { name, address, secrets, dataSource: "", revision });
const mcpTools = async () => (await readCatalog(db())).filter(({ kind }) => kind === "mcp");
const script = (code: string): Address => ({ ...HARBOUR_COMMAND, args: ["-e", code] });

async function open(id: string) {
  const opened = await openTools(db(), [id], owner);
  if ("fault" in opened || !opened.tools[0]) throw new Error(JSON.stringify(opened));
  onTestFinished(opened.close);
  return { ...opened.tools[0], close: opened.close };
}

/** An orphan that has ended may stay in the process table until something reaps it. */
function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return (
      process.platform !== "linux" || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"))
    );
  } catch {
    return false;
  }
}

it.each([
  ["streamable HTTP", async () => (await serve()).address],
  ["SSE", async () => (await serve({ sse: true })).address],
  ["a local command", async () => HARBOUR_COMMAND],
])("lists and calls a server's tools over %s", async (_transport, address) => {
  must(await save(await address()));
  expect(await mcpTools()).toMatchObject([
    { id: FEE, title: "Berth fee", outputs: ["fee"], unbindable: null, undeclared: [] },
    { id: "mcp__harbour__tides_today", undeclared: ["api.tidewatch.org"] },
    { id: "mcp__harbour__settings" },
  ]);
  const tool = await open(FEE);
  expect(await tool.call({ metres: 12, nights: 3 }, signal)).toEqual({
    output: { fee: 90 },
    isError: false,
  });
  expect(await tool.call({ metres: "long" }, signal)).toMatchObject({ isError: true });
});

describe("a server over HTTP", () => {
  it("is read page by page, and a refresh says what changed", async () => {
    let names = ["a", "b", "c"];
    const server = () => {
      const paging = new Server({ name, version: "1" }, { capabilities: { tools: {} } });
      paging.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
        const at = Number(params?.cursor ?? 0);
        const tools = [{ name: names[at] ?? "", inputSchema: { type: "object" as const } }];
        // The last page points back to the second.
        return { tools, nextCursor: String(at + 1 < names.length ? at + 1 : 1) };
      });
      return paging;
    };
    expect(must(await save((await serve({ server })).address)).tools).toHaveLength(3);
    names = ["a", "c", "d"];
    expect(await openTools(db(), ["mcp__harbour__b"])).toMatchObject({
      fault: { message: expect.stringContaining("no longer offers it") },
    });
    expect(must(await refreshServer(owner, { name }))).toEqual({ added: ["d"], removed: ["b"] });
  });

  it("gets its headers, which are never shown or stored in clear, nor sent elsewhere", async () => {
    const { address } = await serve({ authorization: `Bearer ${KEY}` });
    expect(await save(address)).toMatchObject({
      error: { message: "It refused the credentials, with status 401." },
    });
    must(await save(address, [{ name: "Authorization", secret: { value: `Bearer ${KEY}` } }]));
    const kept = [{ name: "Authorization", secret: null }];
    must(await save(address, kept, 1));
    expect(await save((await serve()).address, kept, 2)).toMatchObject(refusal("invalid"));
    const shown = [await getServer(owner, { name }), await getCatalog(owner, {})];
    expect(JSON.stringify(shown)).not.toContain("sealed");
    expect(JSON.stringify([shown, await db().catalogEntry.findMany()])).not.toContain(KEY);
  });

  it("that goes away is a fault, and keeps its tools as ones that cannot be bound", async () => {
    const server = await serve();
    must(await save(server.address));
    const tool = await open(FEE);
    server.close();
    await expect(tool.call({ metres: 1, nights: 1 }, signal)).rejects.toThrow(
      "could not be reached",
    );
    expect(await openTools(db(), [FEE])).toMatchObject({ fault: { area: "runtime" } });
    expect(await refreshServer(owner, { name })).toMatchObject(refusal("unavailable"));
    expect((await mcpTools())[0]?.unbindable).toBe("Its server failed when it was last refreshed.");
  });
});

describe("a local command", () => {
  it("is started for an owner alone", async () => {
    must(await save(HARBOUR_COMMAND));
    for (const actor of [undefined, { ...owner, role: "editor" as const }]) {
      expect(await openTools(db(), [FEE], actor)).toMatchObject({
        fault: { area: "configuration", message: expect.stringContaining("only an owner") },
      });
    }
  });

  it("gets only its own variables, and leaves no process behind", async () => {
    const file = path.join(scratchFolder(), "pids");
    vi.stubEnv("HARBOUR_KEY", KEY);
    const secrets = [
      { name: "TOKEN", secret: { env: "HARBOUR_KEY" } },
      { name: "PID_FILE", secret: { value: file } },
    ];
    must(await save(HARBOUR_COMMAND, secrets));
    const tool = await open("mcp__harbour__settings");
    const variables = JSON.parse(String((await tool.call({}, signal)).output));
    expect(variables).toMatchObject({ TOKEN: "[hidden]", PATH: process.env.PATH });
    expect(Object.keys(variables).filter((key) => key === "HOME" || key === "HARBOUR_KEY")).toEqual(
      [],
    );
    const pids: number[] = JSON.parse(fs.readFileSync(file, "utf8"));
    expect(pids.map(isRunning)).toEqual([true, true]);
    await tool.close();
    await expect.poll(() => pids.map(isRunning)).toEqual([false, false]);
  });

  it("that fails is not stored, and is quoted without its keys", async () => {
    const crash = script("console.error('Bad token', process.env.TOKEN); process.exit(3)");
    const saved = await save(crash, [{ name: "TOKEN", secret: { value: KEY } }]);
    expect(saved.ok || describeFailure(saved.error)).toMatch(
      /^It stopped before it answered\..*\nBad token \[hidden\]$/,
    );
    const command = path.join(scratchFolder(), "absent");
    expect(await save({ ...HARBOUR_COMMAND, command })).toMatchObject({
      error: { message: "Its command was not found." },
    });
    expect(await db().catalogEntry.count()).toBe(0);
  });

  it("that never answers is given up on", async () => {
    const address = script("setInterval(() => {}, 1000)");
    expect(await connect({ address, secrets: [] }, owner, 100)).toMatchObject({
      error: { message: "It did not answer in time." },
    });
  });
});
