import fs from "node:fs";
import path from "node:path";
import { rawFile } from "../definition";
import type { MockModel, StreamEvent } from "./mock-model";
import { reply, requestSchema, startClaude } from "./real-claude";
import { inSandbox, writeFiles } from "./sandbox";

export const QUESTION = "When is high water at Dover?";
export const ANSWER = "High water is at 06:42.";

const PROMPT = "You read tide tables.";
const AGENT = `---\nname: tides\ndescription: Reads tide tables.\ntools: Read\n---\n\n${PROMPT}\n`;

/** What Claude Code prints, and the session logs that it keeps, when an agent reads one file. */
export function recordClaude(args: string[]): Promise<{ printed: string; logs: string[] }> {
  let table = "";
  const model: MockModel = (url, body) => {
    if (!/^\/v1\/messages(\?|$)/.test(url)) return null;
    const hasCalled = JSON.stringify(body).includes('"tool_use_id"');
    if (!requestSchema.parse(body).system.includes(PROMPT)) {
      if (hasCalled) return reply([]);
      return calling("Agent", { subagent_type: "tides", description: "Tides", prompt: QUESTION });
    }
    return hasCalled ? saying(ANSWER) : calling("Read", { file_path: table });
  };
  return inSandbox(model, async (sandbox) => {
    table = path.join(sandbox.project, "tides.txt");
    writeFiles(sandbox.project, [
      rawFile(".claude/agents/tides.md", AGENT),
      rawFile("tides.txt", "Dover 06:42\n"),
    ]);
    const claude = startClaude(sandbox, ["-p", QUESTION, ...args, "--allowedTools", "Agent,Read"]);
    await claude.finished;
    const folder = path.join(sandbox.home, ".claude/projects");
    const logs = fs
      .readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".jsonl"))
      .map((name) => fs.readFileSync(path.join(folder, name), "utf8"));
    return { printed: claude.output(), logs };
  });
}

function saying(text: string): StreamEvent[] {
  return reply([]).map((event) =>
    event.type === "content_block_delta"
      ? { ...event, delta: { type: "text_delta", text } }
      : event,
  );
}

function calling(name: string, input: object): StreamEvent[] {
  const start = { type: "tool_use", id: `toolu_${name}`, name, input: {} };
  const delta = { type: "input_json_delta", partial_json: JSON.stringify(input) };
  return reply([{ name, probe: name }]).map((event) => {
    if (event.type === "content_block_start") return { ...event, content_block: start };
    return event.type === "content_block_delta" ? { ...event, delta } : event;
  });
}
