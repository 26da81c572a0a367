import { describe, expect, it } from "vitest";
import { z } from "zod";
import { encodeFile } from "@/lib/formats/encoding";
import { claudePlugin } from "@/lib/formats/team/claude-plugin/claude-plugin";
import type { Team } from "@/lib/team/team";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { slugFor } from "@/lib/text/slug-for";
import { deskTeam } from "../desk-team";
import type { MockModel } from "./mock-model";
import { reply, requestSchema, startClaude } from "./real-claude";
import { inSandbox, writeFiles } from "./sandbox";

const OPENING = "Here is some work for the team.";
const TASK = "a-task-from-the-coordinator";

const initSchema = z.object({ agents: z.array(z.string()) });

type Request = z.infer<typeof requestSchema>;

interface Session {
  status: unknown;
  output: string;
  /** The main agent's requests, and those of the agents that it called. */
  main: Request[];
  called: Request[];
}

/** Runs Claude Code beside the team's plugin. The main agent's first answer calls `callee`. */
function run(team: Team, args: (folder: string) => string[], callee?: string): Promise<Session> {
  const main: Request[] = [];
  const called: Request[] = [];
  const model: MockModel = (url, body) => {
    if (!/^\/v1\/messages(\?|$)/.test(url)) return null;
    const request = requestSchema.parse(body);
    const says = (text: string) => request.messages.some(({ content }) => content.includes(text));
    if (says(OPENING)) main.push(request);
    else if (says(TASK)) called.push(request);
    return reply(
      callee && main.length === 1 && says(OPENING) ? [{ name: callee, probe: TASK }] : [],
    );
  };
  return inSandbox(model, async (sandbox) => {
    const folder = claudePlugin.folder(team);
    const { files } = claudePlugin.write(team);
    writeFiles(
      sandbox.project,
      files.map((file) => ({ path: folder + file.path, bytes: encodeFile(file) })),
    );
    const claude = startClaude(sandbox, args(folder));
    const [status] = z.array(z.unknown()).parse(await claude.finished);
    return { status, output: claude.output(), main, called };
  });
}

function session(folder: string): string[] {
  const output = ["--output-format", "stream-json", "--verbose"];
  return ["-p", OPENING, "--plugin-dir", folder, ...output, "--allowedTools", "Agent"];
}

const TEAMS: [string, Team][] = [
  ...TEMPLATE_IDS.map((id): [string, Team] => [`the ${id} template`, templateTeam(id, "en")]),
  ["a template in Chinese", templateTeam("research", "zh")],
  ["a team with awkward text", deskTeam({ name: `"Q&A" --- desk: #1`, description: "" })],
];

describe.each(TEAMS)("the plugin of %s", (_, team) => {
  it("passes Claude Code's strict validation", async () => {
    const { status, output } = await run(team, (folder) => [
      "plugin",
      "validate",
      folder,
      "--strict",
    ]);
    expect(status, output).toBe(0);
  });

  it("loads with every member listed, and the coordinator as the main agent", async () => {
    const { output, main } = await run(team, session);
    const init = output.split("\n").find((line) => line.includes('"subtype":"init"')) ?? output;
    expect(initSchema.parse(JSON.parse(init)).agents).toEqual(
      expect.arrayContaining(team.members.map(({ id }) => `${slugFor(team.name)}:${id}`)),
    );
    const coordinator = team.members.find(({ id }) => id === team.coordinator);
    expect(main[0]?.system).toContain(coordinator?.prompt);
  });
});

describe("a plugin's coordinator", () => {
  const team = templateTeam("sales", "en");

  it("delegates to a worker, which runs with its own prompt, brief and tools", async () => {
    const plugin = slugFor(team.name);
    const worker = team.members.find(({ id }) => id === "proposal-writer");
    const { called, output } = await run(team, session, `${plugin}:proposal-writer`);
    expect(called, output).toHaveLength(1);
    expect(called[0]?.system).toContain(worker?.prompt);
    expect(called[0]?.system).toContain(`\`${plugin}:lead-router\` coordinates it.`);
    expect(called[0]?.tools.map(({ name }) => name).toSorted()).toEqual(
      worker?.tools.allow?.toSorted(),
    );
  });

  it("cannot call an agent that is not in the team", async () => {
    const { main, called } = await run(team, session, "general-purpose");
    expect(main).toHaveLength(2);
    expect(called).toEqual([]);
  });
});
