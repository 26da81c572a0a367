import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { SourceFiles } from "@/lib/formats/content";
import type { JsonRecord } from "@/lib/formats/json";
import { homeOf } from "@/lib/formats/team/crewai/crew-files";
import { installCrewai } from "./crewai-install";
import type { MockAnswer } from "./mock-model";
import { inSandbox, writeFile } from "./sandbox";

const DELEGATE = "delegate_work_to_coworker";

const requestSchema = z.object({
  model: z.string(),
  temperature: z.number().optional(),
  max_tokens: z.number().optional(),
  messages: z.array(z.object({ role: z.string(), content: z.string().nullish() })),
  tools: z.array(z.object({ function: z.object({ name: z.string() }) })).default([]),
});
export type ModelRequest = z.infer<typeof requestSchema>;

const resultsSchema = z.array(z.object({ printed: z.string(), error: z.string().nullable() }));

export interface CrewJob {
  files: SourceFiles;
  input: JsonRecord;
  /** The roles that the model has a manager delegate to, one after another. */
  coworkers: string[];
  /** What the model answers to an agent with this system prompt. */
  answer(system: string): string;
}

export type CrewRun = z.infer<typeof resultsSchema>[number] & { requests: ModelRequest[] };

/** Runs each crew as a person would, through its main.py, and records what the model was sent. */
export async function runCrews(jobs: readonly CrewJob[]): Promise<CrewRun[]> {
  const python = await installCrewai();
  const requests = jobs.map((): ModelRequest[] => []);
  const model = (url: string, body: unknown): MockAnswer => {
    const at = Number(/^\/(\d+)\/chat\/completions$/.exec(url)?.[1]);
    const job = jobs[at];
    if (!job) return null;
    const request = requestSchema.parse(body);
    requests[at]?.push(request);
    return { json: completion(reply(job, request)) };
  };

  return inSandbox(model, async ({ home, project, modelUrl, start }) => {
    const list = jobs.map(({ files, input }, at) => {
      for (const file of files) writeFile(path.join(project, `${at}`, file.path), file.text);
      return [path.join(project, `${at}`, homeOf(files[0].path)), `${modelUrl}/${at}`, input];
    });
    const [listFile, resultsFile] = [path.join(home, "jobs.json"), path.join(home, "results.json")];
    writeFile(listFile, JSON.stringify(list));
    const runner = path.join(import.meta.dirname, "crewai-run.py");
    const host = start(python, [runner, listFile, resultsFile], {
      OPENAI_API_KEY: "dummy",
      CREWAI_DISABLE_TELEMETRY: "true",
      CREWAI_DISABLE_VERSION_CHECK: "true",
      // Otherwise a first run collects a trace, and asks whether to upload it.
      CREWAI_TESTING: "true",
      OTEL_SDK_DISABLED: "true",
    });
    await host.finished;
    if (!fs.existsSync(resultsFile)) throw new Error(`CrewAI did not finish:\n${host.output()}`);
    const results = resultsSchema.parse(JSON.parse(fs.readFileSync(resultsFile, "utf8")));
    return results.map((result, at) => ({ ...result, requests: requests[at] ?? [] }));
  });
}

/** The text of a request's messages from one speaker. */
export function saidBy(role: "system" | "user", { messages }: ModelRequest): string {
  return messages.flatMap((message) => (message.role === role ? message.content : [])).join("\n");
}

export function toolsIn({ tools }: ModelRequest): string[] {
  return tools.map((tool) => tool.function.name);
}

function reply(job: CrewJob, request: ModelRequest): JsonRecord {
  const done = request.messages.filter(({ role }) => role === "tool").length;
  const coworker = toolsIn(request).includes(DELEGATE) ? job.coworkers[done] : undefined;
  if (coworker === undefined) return { content: job.answer(saidBy("system", request)) };
  const call = JSON.stringify({ coworker, task: "Do your part.", context: "" });
  const tool_calls = [
    { id: `call_${done}`, type: "function", function: { name: DELEGATE, arguments: call } },
  ];
  return { content: null, tool_calls };
}

function completion(message: JsonRecord): JsonRecord {
  const finish_reason = message.tool_calls ? "tool_calls" : "stop";
  return {
    id: "mock",
    object: "chat.completion",
    created: 0,
    model: "mock",
    choices: [{ index: 0, finish_reason, message: { role: "assistant", ...message } }],
    usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
  };
}
