import path from "node:path";
import { stringify } from "smol-toml";
import { z } from "zod";
import { installedFile } from "./install-hosts";
import type { MockModel, StreamEvent } from "./mock-model";
import type { Listed, RealHost } from "./real-host";
import { listedIn, OPENING, RollCall, textAfter } from "./roll-call";
import { type HostProcess, inSandbox, type Sandbox, writeFile, writeFiles } from "./sandbox";
import { waitFor } from "./wait-for";

const BUILT_IN = ["default", "explorer", "worker"];
const CALLS_A_TURN = 25;
const AGENT_ENTRY = /^(.+): \{\n([\s\S]*?)(?:\n- This role's .*)*\n\}$/gm;
const SKILL_ENTRY = /^- (.+?): (.*?) ?\(file: .*\)$/gm;

const textSchema = z
  .array(z.object({ text: z.string().default("") }))
  .transform((parts) => parts.map((part) => part.text).join("\n"));

const functionSchema = z.object({
  name: z.string().default(""),
  parameters: z
    .object({ properties: z.object({ agent_type: z.object({ description: z.string() }) }) })
    .nullable()
    .catch(null),
});

const toolSchema = functionSchema.extend({
  type: z.string(),
  description: z.string().default(""),
  tools: z.array(functionSchema).default([]),
});

const requestSchema = z.object({
  input: z.array(z.object({ content: textSchema.default(""), output: z.string().catch("") })),
  tools: z.array(toolSchema).default([]),
});

export const realCodex: RealHost = {
  id: "codex",
  tools: { Bash: ["exec_command", "shell_command", "shell"] },

  observe(files, leaveAlone) {
    const rollCall = new RollCall(BUILT_IN, leaveAlone);
    let skills: Listed[] = [];

    const model: MockModel = async (url, body) => {
      if (url !== "/v1/responses") return null;
      const { input, tools } = requestSchema.parse(body);
      const text = input.map((item) => item.content).join("\n");
      const functions = tools.flatMap((tool) => [tool, ...tool.tools]);
      if (!text.includes(OPENING)) {
        rollCall.answer(text, { system: text, tools: functions.map(({ name }) => name) });
        return reply([]);
      }
      // Agents run beside the main session, which would otherwise end before they are heard.
      const started = input.filter((item) => item.output.includes('"agent_id"')).length;
      await waitFor(() => rollCall.answered >= started, "the agents that Codex started");

      skills = listedIn(textAfter(text, "<skills_instructions>"), SKILL_ENTRY);
      const spawn = functions.find(({ name }) => name === "spawn_agent");
      const roles = spawn?.parameters?.properties.agent_type.description ?? "";
      return reply(rollCall.next(() => listedIn(roles, AGENT_ENTRY), CALLS_A_TURN));
    };

    return inSandbox(model, async (sandbox) => {
      writeFiles(sandbox.project, files);
      const codex = startCodex(sandbox);
      await codex.finished;
      return { agents: rollCall.result(codex.output()), skills, output: codex.output() };
    });
  },
};

export function startCodex({ home, project, modelUrl, start }: Sandbox): HostProcess {
  writeFile(path.join(home, ".codex/config.toml"), configFor(project, modelUrl));
  const args = ["exec", "--json", "--skip-git-repo-check", OPENING];
  return start(binary(), args, { MOCK_KEY: "dummy" });
}

function binary(): string {
  const { platform, arch } = process;
  const processor = arch === "arm64" ? "aarch64" : "x86_64";
  const system = platform === "darwin" ? "apple-darwin" : "unknown-linux-musl";
  const vendor = `@openai/codex-${platform}-${arch}/vendor`;
  return installedFile("codex", `${vendor}/${processor}-${system}/bin/codex`);
}

function configFor(project: string, modelUrl: string): string {
  return stringify({
    model: "mock",
    model_provider: "mock",
    check_for_update_on_startup: false,
    analytics: { enabled: false },
    feedback: { enabled: false },
    features: { plugins: false, apps: false, shell_snapshot: false },
    // Only a model that Codex knows is offered apply_patch, the tool that writes.
    agents: { max_threads: 1000, default_subagent_model: "gpt-5.5" },
    model_providers: {
      mock: {
        name: "mock",
        base_url: `${modelUrl}/v1`,
        env_key: "MOCK_KEY",
        wire_api: "responses",
      },
    },
    projects: { [project]: { trust_level: "trusted" } },
  });
}

export function reply(calls: { name: string; probe: string }[]): StreamEvent[] {
  const spawns = calls.map(({ name, probe }) => ({
    type: "function_call",
    call_id: probe,
    namespace: "multi_agent_v1",
    name: "spawn_agent",
    arguments: JSON.stringify({ agent_type: name, message: probe }),
  }));
  const content = [{ type: "output_text", text: "Done." }];
  return respond(calls.length > 0 ? spawns : [{ type: "message", role: "assistant", content }]);
}

export function respond(items: object[]): StreamEvent[] {
  const response = { id: crypto.randomUUID() };
  return [
    { type: "response.created", response },
    ...items.map((item) => ({ type: "response.output_item.done", item })),
    { type: "response.completed", response },
  ];
}
