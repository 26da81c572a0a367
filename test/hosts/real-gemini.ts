import path from "node:path";
import { z } from "zod";
import { installedFile } from "./install-hosts";
import type { MockModel, StreamEvent } from "./mock-model";
import type { Listed, RealHost } from "./real-host";
import { listedIn, OPENING, RollCall } from "./roll-call";
import { type HostProcess, inSandbox, type Sandbox, writeFile, writeFiles } from "./sandbox";

const BUILT_IN = ["codebase_investigator", "cli_help", "generalist"];
const CALLS_A_TURN = 25;
const AGENT_ENTRY = /<subagent>\s*<name>(.*)<\/name>\s*<description>([\s\S]*?)<\/description>\n/g;
const SKILL_ENTRY = /<skill>\s*<name>(.*)<\/name>\s*<description>([\s\S]*?)<\/description>\n/g;

const SETTINGS = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  security: { auth: { selectedType: "gemini-api-key" } },
  model: { disableLoopDetection: true },
};

const textSchema = z
  .object({ parts: z.array(z.object({ text: z.string().default("") })) })
  .transform(({ parts }) => parts.map((part) => part.text).join("\n"));

const requestSchema = z.object({
  systemInstruction: textSchema,
  contents: z.array(textSchema),
  tools: z.array(z.object({ functionDeclarations: z.array(z.object({ name: z.string() })) })),
});

export const realGemini: RealHost = {
  id: "gemini",
  tools: {
    Read: ["read_file"],
    Grep: ["grep_search"],
    Glob: ["glob", "list_directory"],
    Write: ["write_file"],
    Edit: ["replace"],
    Bash: ["run_shell_command"],
    WebFetch: ["web_fetch"],
    WebSearch: ["google_web_search"],
    Skill: ["activate_skill"],
  },

  observe(files, leaveAlone) {
    const rollCall = new RollCall(BUILT_IN, leaveAlone);
    let skills: Listed[] = [];

    const model: MockModel = (url, body) => {
      if (!url.includes(":streamGenerateContent")) return null;
      const { systemInstruction: system, contents, tools } = requestSchema.parse(body);
      const text = contents.join("\n");
      if (!text.includes(OPENING)) {
        const names = tools.flatMap((group) => group.functionDeclarations.map(({ name }) => name));
        rollCall.answer(text, { system, tools: names });
        return reply([{ functionCall: { name: "complete_task", args: { result: "Done." } } }]);
      }
      skills = listedIn(system, SKILL_ENTRY);
      const calls = rollCall
        .next(() => listedIn(system, AGENT_ENTRY), CALLS_A_TURN)
        .map(({ name, probe }) => ({
          functionCall: { name: "invoke_agent", args: { agent_name: name, prompt: probe } },
        }));
      return reply(calls.length > 0 ? calls : [{ text: "Done." }]);
    };

    return inSandbox(model, async (sandbox) => {
      // A project's agents wait for a person's approval. The user's own need none.
      writeFiles(sandbox.home, files);
      const gemini = startGemini(sandbox);
      await gemini.finished;
      return { agents: rollCall.result(gemini.output()), skills, output: gemini.output() };
    });
  },
};

export function startGemini({ home, modelUrl, start }: Sandbox): HostProcess {
  writeFile(path.join(home, ".gemini/settings.json"), JSON.stringify(SETTINGS));
  return start(
    process.execPath,
    [
      installedFile("gemini", "@google/gemini-cli/bundle/gemini.js"),
      // Without a terminal, any other mode withholds the tools that would have to ask.
      ...["--approval-mode", "yolo", "--model", "gemini-3-flash-preview", "--prompt", OPENING],
    ],
    {
      GEMINI_API_KEY: "dummy",
      GEMINI_CLI_NO_RELAUNCH: "true",
      GEMINI_CLI_TRUST_WORKSPACE: "true",
      GOOGLE_GEMINI_BASE_URL: modelUrl,
    },
  );
}

export function reply(parts: object[]): StreamEvent[] {
  return [{ candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] }];
}
