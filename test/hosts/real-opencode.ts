import path from "node:path";
import { z } from "zod";
import type { RawFile } from "@/lib/formats/source-file";
import { installedFile } from "./install-hosts";
import type { MockModel } from "./mock-model";
import type { RealHost } from "./real-host";
import { RollCall } from "./roll-call";
import { inSandbox, type Sandbox, writeFile, writeFiles } from "./sandbox";
import { waitFor } from "./wait-for";

const BUILT_IN = ["build", "plan", "general", "explore", "title", "summary", "compaction"];
const ADDRESS = /http:\/\/127\.0\.0\.1:\d+(?=\s)/;
const MOCK = { providerID: "mock", modelID: "mock" };

const ENV = {
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_DISABLE_SHARE: "1",
  OPENCODE_PURE: "1",
  npm_config_offline: "true",
};

const requestSchema = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.string() })),
  tools: z.array(z.object({ function: z.object({ name: z.string() }) })).default([]),
});

const listedSchema = z.object({ name: z.string(), description: z.string().catch("") });
const agentSchema = listedSchema.extend({
  model: z.object({ modelID: z.string() }).nullish(),
});

export const realOpenCode: RealHost = {
  id: "opencode",
  tools: {
    Read: ["read"],
    Grep: ["grep"],
    Glob: ["glob"],
    Write: ["write"],
    Edit: ["edit"],
    Bash: ["bash"],
    WebFetch: ["webfetch"],
    Skill: ["skill"],
    Agent: ["task"],
    TodoWrite: ["todowrite"],
  },

  observe(files, leaveAlone) {
    const rollCall = new RollCall(BUILT_IN, leaveAlone);

    const model: MockModel = (url, body) => {
      if (url !== "/v1/chat/completions") return null;
      const { messages, tools } = requestSchema.parse(body);
      const from = (sender: string) =>
        messages.flatMap(({ role, content }) => (role === sender ? content : [])).join("\n");
      const names = tools.map((tool) => tool.function.name);
      rollCall.answer(from("user"), { system: from("system"), tools: names });
      return [{ choices: [{ index: 0, delta: { content: "Done." }, finish_reason: "stop" }] }];
    };

    return inSandbox(model, async (sandbox) => {
      writeFiles(sandbox.project, files);
      const { ask, output } = await serve(sandbox);
      const listing = await ask(sandbox.project, "/agent");
      if (!listing.ok) throw new Error(`OpenCode refused the project: ${await listing.text()}`);
      const agents = z.array(agentSchema).parse(await listing.json());

      for (const { name, probe } of rollCall.next(() => agents, agents.length)) {
        const session = await ask(sandbox.project, "/session", { title: probe });
        const { id } = z.object({ id: z.string() }).parse(await session.json());
        // The mock stands in for any provider's model, but not for a name that has no provider.
        const hasNoProvider = agents.find((agent) => agent.name === name)?.model?.modelID === "";
        const message = await ask(sandbox.project, `/session/${id}/message`, {
          agent: name,
          model: hasNoProvider ? undefined : MOCK,
          parts: [{ type: "text", text: probe }],
        });
        await message.text();
      }
      const skills = z
        .array(listedSchema)
        .parse(await (await ask(sandbox.project, "/skill")).json());
      return { agents: rollCall.result(output()), skills, output: output() };
    });
  },
};

/** The files that stop OpenCode from opening a project, each tried in a project of its own. */
export function filesThatStopOpenCode(files: readonly RawFile[]): Promise<string[]> {
  return inSandbox(
    () => null,
    async (sandbox) => {
      const { ask } = await serve(sandbox);
      const stopping: string[] = [];
      for (const [index, file] of files.entries()) {
        const project = path.join(sandbox.home, `project-${index}`);
        writeFiles(project, [file]);
        const answer = await (await ask(project, "/config")).text();
        if (answer.includes("ConfigInvalidError")) stopping.push(file.path);
      }
      return stopping;
    },
  );
}

/** OpenCode's own server, through which one start can call every agent, primary ones too. */
export async function serve({ home, modelUrl, start }: Sandbox) {
  const options = { baseURL: `${modelUrl}/v1`, apiKey: "dummy" };
  const config = {
    enabled_providers: ["mock"],
    model: "mock/mock",
    provider: { mock: { npm: "@ai-sdk/openai-compatible", options, models: { mock: {} } } },
  };
  writeFile(path.join(home, ".config/opencode/opencode.json"), JSON.stringify(config));

  const build = `opencode-${process.platform}-${process.arch}`;
  const variants = ["-baseline", "", "-baseline-musl", "-musl"];
  const binary = installedFile("opencode", ...variants.map((end) => `${build}${end}/bin/opencode`));
  const { output } = start(binary, ["serve", "--hostname", "127.0.0.1", "--port", "0"], ENV);
  await waitFor(() => ADDRESS.test(output()), "OpenCode's server");

  function ask(project: string, route: string, body?: object): Promise<Response> {
    const url = `${ADDRESS.exec(output())?.[0]}${route}?directory=${encodeURIComponent(project)}`;
    const headers = { "content-type": "application/json" };
    return fetch(url, body && { method: "POST", headers, body: JSON.stringify(body) });
  }
  return { ask, output };
}
