import { z } from "zod";
import { installedFile } from "./install-hosts";
import type { MockModel, StreamEvent } from "./mock-model";
import type { Listed, RealHost } from "./real-host";
import { listedIn, OPENING, RollCall, textAfter } from "./roll-call";
import { type HostProcess, inSandbox, type Sandbox, writeFiles } from "./sandbox";

const BUILT_IN = ["claude", "Explore", "general-purpose", "Plan", "statusline-setup"];
const CALLS_A_TURN = 8;
const AGENT_ENTRY = /^- ([^:\n]+): ([\s\S]*?) \(Tools: .*\)$/gm;
const SKILL_ENTRY = /^- ([\w-]+)(?: \(.*?\))?(?:: (.*))?$/gm;

const ENV = {
  ANTHROPIC_API_KEY: "dummy",
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
  DISABLE_AUTOUPDATER: "1",
  DISABLE_ERROR_REPORTING: "1",
  DISABLE_TELEMETRY: "1",
  // Without these two, some tools and some skills' descriptions are left out of a request.
  ENABLE_TOOL_SEARCH: "false",
  SLASH_COMMAND_TOOL_CHAR_BUDGET: "1000000",
};

const textSchema = z.union([
  z.string(),
  z
    .array(z.object({ text: z.string().default("") }))
    .transform((blocks) => blocks.map((block) => block.text).join("\n")),
]);

export const requestSchema = z.object({
  system: textSchema.default(""),
  messages: z.array(z.object({ content: textSchema })),
  tools: z.array(z.object({ name: z.string() })).default([]),
});

const SEEN_TOOLS = "Read Grep Glob Write Edit NotebookEdit Bash WebFetch WebSearch Skill Agent";

export const realClaude: RealHost = {
  id: "claude",
  tools: Object.fromEntries(SEEN_TOOLS.split(" ").map((tool) => [tool, [tool]])),

  observe(files, leaveAlone) {
    const rollCall = new RollCall(BUILT_IN, leaveAlone);
    let skills: Listed[] = [];

    const model: MockModel = (url, body) => {
      if (!/^\/v1\/messages(\?|$)/.test(url)) return null;
      const { system, messages, tools } = requestSchema.parse(body);
      const text = messages.map((message) => message.content).join("\n");
      if (!text.includes(OPENING)) {
        rollCall.answer(text, { system, tools: tools.map((tool) => tool.name) });
        return reply([]);
      }
      const skillList = textAfter(text, "available for use with the Skill tool:");
      skills = listedIn(skillList.replaceAll("&lt;", "<").replaceAll("&gt;", ">"), SKILL_ENTRY);
      const list = () => listedIn(textAfter(text, "Available agent types"), AGENT_ENTRY);
      return reply(rollCall.next(list, CALLS_A_TURN));
    };

    return inSandbox(model, async (sandbox) => {
      writeFiles(sandbox.project, files);
      // Unless Grep and Glob are asked for, an agent that has Bash searches through that.
      const claude = startClaude(sandbox, ["-p", OPENING, "--allowedTools", "Agent,Grep,Glob"]);
      await claude.finished;
      return { agents: rollCall.result(claude.output()), skills, output: claude.output() };
    });
  },
};

export function startClaude({ start, modelUrl }: Sandbox, args: string[]): HostProcess {
  const build = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
  const binary = installedFile("claude", `${build}/claude`, `${build}-musl/claude`);
  return start(binary, args, { ...ENV, ANTHROPIC_BASE_URL: modelUrl });
}

/** Calls these agents, or ends the turn if there are none. */
export function reply(calls: { name: string; probe: string }[]): StreamEvent[] {
  return toolCalls(
    calls.map(({ name, probe }) => ({
      id: probe,
      name: "Agent",
      input: { subagent_type: name, description: probe, prompt: probe },
    })),
  );
}

export function toolCalls(calls: { id: string; name: string; input: object }[]): StreamEvent[] {
  const blocks = calls.map(({ id, name, input }) => ({
    start: { type: "tool_use", id: `toolu_${id}`, name, input: {} },
    delta: { type: "input_json_delta", partial_json: JSON.stringify(input) },
  }));
  const done = { start: { type: "text", text: "" }, delta: { type: "text_delta", text: "Done." } };
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: crypto.randomUUID(), role: "assistant", model: "mock", content: [], usage };
  return [
    { type: "message_start", message: { type: "message", ...message } },
    ...(calls.length > 0 ? blocks : [done]).flatMap(({ start, delta }, index) => [
      { type: "content_block_start", index, content_block: start },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason: calls.length > 0 ? "tool_use" : "end_turn" },
      usage,
    },
    { type: "message_stop" },
  ];
}
