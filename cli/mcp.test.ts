import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, it, onTestFinished } from "vitest";
import type { Launch } from "@/lib/ship/formula-config/launch";
import { agentFile, finished, project } from "@/test/cli";
import { answerOf, refusalOf } from "@/test/mcp-client";

const SCORER = agentFile("ledger", ["tools: Read, mcp__muster__lead_score"]);
const LEAD = { budget: "allocated", authority: "signer", need: "named", timeline: "some_day" };

/** For each tool, a call and a part of its answer. */
const CASES: Record<string, [input: Record<string, unknown>, answer: object]> = {
  "search-designs": [{ query: "invoices" }, { total: 1, designs: [{ slug: "ledger", live: 1 }] }],
  "read-design": [{ slug: "ledger" }, { revision: 1, files: [{ text: SCORER }] }],
  "recommend-agents": [
    { task: "Audit the ledger invoices for rounding mistakes" },
    { team: [{ slug: "ledger", version: 1 }] },
  ],
  "check-definitions": [{ paths: ["ledger.md"] }, { checked: 1, errors: 0 }],
  "save-draft": [
    { text: agentFile("harbour") },
    { outcome: "created", design: { slug: "harbour" } },
  ],
  lead_score: [LEAD, { score: 70 }],
};

async function started(launch: Launch, cwd: string): Promise<Client> {
  const client = new Client({ name: "test", version: "1" });
  const env = { PATH: "", HOME: cwd };
  await client.connect(new StdioClientTransport({ ...launch, cwd, env }));
  onTestFinished(() => client.close());
  return client;
}

it("an export's entry starts the formulas alone, and without its flag every tool answers", async () => {
  const theirs = '{\n  "mcpServers": {\n    "docs": { "command": "docs" }\n  }\n}\n';
  const { prepare, json, read, at } = project({ "ledger.md": SCORER, "out/.mcp.json": theirs });
  await prepare("import", "ledger.md", "--adopt");
  const { written, notes } = await json("export", "--to", "claude", "--out", "out");
  expect(written).toEqual(["out/.claude/agents/ledger.md", "out/.mcp.json"]);
  expect(notes.join(" ")).toContain("with paths of this machine");
  expect(read("out/.claude/agents/ledger.md")).toBe(SCORER);
  const { muster, docs } = JSON.parse(read("out/.mcp.json")).mcpServers;
  expect(docs).toEqual({ command: "docs" });

  const agent = await started(muster, at("."));
  expect((await agent.listTools()).tools.map(({ name }) => name)).toEqual(["lead_score"]);
  expect(await refusalOf(agent, "save-draft", { text: SCORER })).toContain("has no tool");

  const assistant = await started({ ...muster, args: muster.args.slice(0, -1) }, at("."));
  const { tools } = await assistant.listTools();
  expect(tools.map(({ name }) => name)).toEqual(Object.keys(CASES));
  for (const [name, [input, answer]] of Object.entries(CASES)) {
    expect(await answerOf(assistant, name, input), name).toMatchObject(answer);
  }
});

it("answers what it was sent before its input closed, prints nothing else and exits", async () => {
  const clientInfo = { name: "test", version: "1" };
  const requests = [
    {
      method: "initialize",
      params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
    },
    { method: "tools/call", params: { name: "save-draft", arguments: { text: SCORER } } },
  ].map((request, id) => JSON.stringify({ jsonrpc: "2.0", id, ...request }));
  const child = project().start(["mcp"]);
  child.stdin.end(`not JSON\n${requests.join("\n")}\n`);
  const { status, stdout } = await finished(child);
  expect(status).toBe(0);
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 0, result: { serverInfo: { name: "muster" } } },
    { id: 1, result: { structuredContent: { outcome: "created" } } },
  ]);
});
