import path from "node:path";
import { expect, it } from "vitest";
import { z } from "zod";
import { writeMarketplace } from "@/lib/server/marketplace/write-marketplace";
import { deskTeam } from "../desk-team";
import { agentWith, goLive, teamFiles } from "../marketplace-studio";
import { folderWith, repositoryWith } from "../skill-sources";
import { homeWith, skillText } from "../skills-home";
import { edit, must, owner, release, studioForEachTest } from "../studio";
import type { MockModel } from "./mock-model";
import { reply, requestSchema, startClaude } from "./real-claude";
import { inSandbox } from "./sandbox";

const OPENING = "Here is some work for the crew.";
const TASK = "a-task-from-the-lead";

const initSchema = z.object({ agents: z.array(z.string()), skills: z.array(z.string()) });

studioForEachTest();

it("writes a marketplace that Claude Code validates, adds, installs, runs and updates", async () => {
  folderWith(
    { ".agents/skills/tides/SKILL.md": `${skillText("tides")}Mind the ebb.\n` },
    homeWith({}),
  );
  const source = repositoryWith({ "skills/policy/SKILL.md": skillText("policy") });
  const skills = [{ id: "policy", source, sourceType: "git" as const }];
  await goLive(
    agentWith("lead", "tools: Read, Agent(pilot)"),
    agentWith("pilot", "tools: Read\nskills: [tides]"),
    agentWith("claude-cook", "tools: Read\ninitialPrompt: Note: this is not YAML"),
    ...teamFiles(deskTeam({ checker: { skills } })),
  );

  const called: string[] = [];
  let hasCalled = false;
  const model: MockModel = (url, body) => {
    if (!/^\/v1\/messages(\?|$)/.test(url)) return null;
    const { system, messages } = requestSchema.parse(body);
    const text = messages.map(({ content }) => content).join("\n");
    if (!text.includes(OPENING) && text.includes(TASK)) called.push(system + text);
    const calls = text.includes(OPENING) && !hasCalled;
    hasCalled ||= calls;
    return reply(calls ? [{ name: "pilot:pilot", probe: TASK }] : []);
  };

  await inSandbox(model, async (sandbox) => {
    async function claude(...args: string[]): Promise<string> {
      const run = startClaude(sandbox, args);
      const [status] = z.array(z.unknown()).parse(await run.finished);
      expect(status, run.output()).toBe(0);
      return run.output();
    }
    const folder = path.join(sandbox.home, "crew");
    const write = async () => must(await writeMarketplace(owner, { place: { folder } }));

    const { plugins } = await write();
    await claude("plugin", "validate", folder, "--strict");
    await claude("plugin", "marketplace", "add", folder);
    for (const { name } of plugins) {
      await claude("plugin", "validate", path.join(folder, "plugins", name), "--strict");
      await claude("plugin", "install", `${name}@crew`);
    }

    const stream = ["--output-format", "stream-json", "--verbose", "--allowedTools", "Agent"];
    const output = await claude("-p", OPENING, "--agent", "lead:lead", ...stream);
    const init = output.split("\n").find((line) => line.includes('"subtype":"init"')) ?? output;
    expect(initSchema.parse(JSON.parse(init))).toEqual({
      agents: expect.arrayContaining([
        "lead:lead",
        "pilot:pilot",
        "cook:claude-cook",
        "refund-desk:checker",
      ]),
      skills: expect.arrayContaining(["pilot:tides", "refund-desk:policy"]),
    });
    expect(called, output).toHaveLength(1);
    expect(called[0]).toContain("You read tide tables.");
    expect(called[0]).toContain("Mind the ebb.");

    await edit("pilot", "tide tables", "tide charts");
    await release("pilot");
    const pilot = (await write()).plugins.find(({ name }) => name === "pilot");
    await claude("plugin", "marketplace", "update", "crew");
    expect(await claude("plugin", "update", "pilot@crew")).toContain(`to ${pilot?.version}`);
  });
});
