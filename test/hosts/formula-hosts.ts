import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { installCrewai } from "./crewai-install";
import type { MockAnswer } from "./mock-model";
import * as claude from "./real-claude";
import * as codex from "./real-codex";
import * as gemini from "./real-gemini";
import * as opencode from "./real-opencode";
import { OPENING } from "./roll-call";
import type { HostProcess, Sandbox } from "./sandbox";

const TASK = "value-the-ferry-line";

/** How the mock speaks to one host, and how that host is made to run an exported agent. */
export interface FormulaHost {
  format: AnyFormatId;
  /** The formula's name there. */
  tool: RegExp;
  isModelCall(url: string): boolean;
  /** What the main session answers to hand the task over. Left out, the agent is started itself. */
  delegate?(): MockAnswer;
  /** For a host that offers MCP tools only to an agent that has searched for them. */
  search?(): MockAnswer;
  call(name: string, input: object): MockAnswer;
  finish(isAgent: boolean): MockAnswer;
  /** Gives what the host printed. */
  run(sandbox: Sandbox): Promise<string>;
}

async function outputOf(host: HostProcess): Promise<string> {
  await host.finished;
  return host.output();
}

function claudeWith(agent: string, args: string[]): Omit<FormulaHost, "format" | "tool"> {
  return {
    isModelCall: (url) => /^\/v1\/messages(\?|$)/.test(url),
    delegate: () => claude.reply([{ name: agent, probe: TASK }]),
    call: (name, input) => claude.toolCalls([{ id: "formula", name, input }]),
    finish: () => claude.reply([]),
    run: (sandbox) => outputOf(claude.startClaude(sandbox, ["-p", OPENING, ...args])),
  };
}

function toolCall(name: string, input: object): object {
  const call = { name, arguments: JSON.stringify(input) };
  return { tool_calls: [{ index: 0, id: "formula", type: "function", function: call }] };
}

function completion(message: object, finish_reason: string): MockAnswer {
  const choices = [{ index: 0, finish_reason, message: { role: "assistant", ...message } }];
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  return {
    json: { id: "mock", object: "chat.completion", created: 0, model: "mock", choices, usage },
  };
}

/** Each runs the agent `tides`, or the member `checker` of the team `refund-desk`. */
export const FORMULA_HOSTS: readonly FormulaHost[] = [
  {
    format: "claude",
    tool: /^mcp__muster__discounted_cash_flow$/,
    ...claudeWith("tides", ["--allowedTools", "Agent,mcp__muster"]),
  },
  {
    format: "claude-plugin",
    tool: /^mcp__plugin_refund-desk_muster__discounted_cash_flow$/,
    ...claudeWith("refund-desk:checker", [
      ...["--plugin-dir", "plugins/refund-desk"],
      ...["--allowedTools", "Agent,mcp__plugin_refund-desk_muster"],
    ]),
  },
  {
    format: "opencode",
    tool: /^muster_discounted_cash_flow$/,
    isModelCall: (url) => url === "/v1/chat/completions",
    call: (name, input) => [
      { choices: [{ index: 0, delta: toolCall(name, input), finish_reason: "tool_calls" }] },
    ],
    finish: () => [{ choices: [{ index: 0, delta: { content: "Done." }, finish_reason: "stop" }] }],
    async run(sandbox) {
      const { ask, output } = await opencode.serve(sandbox);
      const session = await ask(sandbox.project, "/session", { title: "Formula" });
      const { id } = z.object({ id: z.string() }).parse(await session.json());
      const message = { agent: "tides", parts: [{ type: "text", text: TASK }] };
      const answer = await ask(sandbox.project, `/session/${id}/message`, message);
      return (await answer.text()) + output();
    },
  },
  {
    format: "gemini",
    tool: /^mcp_muster_discounted_cash_flow$/,
    isModelCall: (url) => url.includes(":streamGenerateContent"),
    delegate: () => geminiCall("invoke_agent", { agent_name: "tides", prompt: TASK }),
    call: geminiCall,
    finish: (isAgent) =>
      isAgent
        ? geminiCall("complete_task", { result: "Done." })
        : gemini.reply([{ text: "Done." }]),
    run(sandbox) {
      // A project's agents wait for a person's approval. Its settings stay where they are.
      const agentsIn = (root: string): string => path.join(root, ".gemini/agents");
      fs.mkdirSync(path.dirname(agentsIn(sandbox.home)));
      fs.renameSync(agentsIn(sandbox.project), agentsIn(sandbox.home));
      return outputOf(gemini.startGemini(sandbox));
    },
  },
  {
    format: "codex",
    tool: /^discounted_cash_flow$/,
    isModelCall: (url) => url === "/v1/responses",
    delegate: () => codex.reply([{ name: "tides", probe: TASK }]),
    search: () =>
      codex.respond([
        {
          type: "tool_search_call",
          call_id: "search",
          execution: "client",
          arguments: { query: "muster" },
        },
      ]),
    call: (name, input) =>
      codex.respond([
        {
          type: "function_call",
          call_id: "formula",
          namespace: "mcp__muster",
          name,
          arguments: JSON.stringify(input),
        },
      ]),
    finish: () => codex.reply([]),
    run: (sandbox) => outputOf(codex.startCodex(sandbox)),
  },
  {
    format: "crewai",
    tool: /^discounted_cash_flow$/,
    delegate: () =>
      completion(
        toolCall("delegate_work_to_coworker", { coworker: "Checker", task: TASK, context: "" }),
        "tool_calls",
      ),
    isModelCall: (url) => url === "/chat/completions",
    call: (name, input) => completion(toolCall(name, input), "tool_calls"),
    finish: () => completion({ content: "Done." }, "stop"),
    async run({ project, modelUrl, start }) {
      const main = fs.readdirSync(project, { recursive: true, encoding: "utf8" });
      const script = main.find((file) => file.endsWith("main.py")) ?? "main.py";
      const env = {
        OPENAI_API_KEY: "dummy",
        OPENAI_BASE_URL: modelUrl,
        CREWAI_DISABLE_TELEMETRY: "true",
        CREWAI_DISABLE_VERSION_CHECK: "true",
        CREWAI_TESTING: "true",
        OTEL_SDK_DISABLED: "true",
      };
      return outputOf(start(await installCrewai(), [script, JSON.stringify({ task: TASK })], env));
    },
  },
];

function geminiCall(name: string, args: object): MockAnswer {
  return gemini.reply([{ functionCall: { name, args } }]);
}
