import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { withGateway } from "@/lib/server/gateway/connect";
import { createAgent, listAgents } from "@/lib/server/gateway/methods";
import { makeMember, skillSchema } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { templateTeam } from "@/lib/team/templates/templates";
import { slugFor } from "@/lib/text/slug-for";
import { failureOf } from "../gateway-scene";
import { gatewayTarget, uninstalling, versionOf } from "../gateway-target";
import { skillText } from "../skills-home";
import { must, studioForEachTest } from "../studio";
import { PATIENCE_MS, realGateway, TOKEN } from "./openclaw-host";
import { delegatingModel } from "./openclaw-model";
import { inSandbox, writeFile } from "./sandbox";
import { waitFor } from "./wait-for";

const TIME_LIMIT_MS = 1_200_000;
const FILLER = "Check every figure twice. ".repeat(600);

studioForEachTest();

/** One story, since each start of the gateway takes up to a minute. */
it("installs a template on a real gateway, runs it, and takes it away", {
  timeout: TIME_LIMIT_MS,
}, async () => {
  const model = delegatingModel();
  await inSandbox(model.answer, async (sandbox) => {
    const at = (file: string) => path.join(sandbox.home, file);
    const read = (file: string) => fs.readFileSync(at(file), "utf8");
    vi.stubEnv("HOME", sandbox.home);
    onTestFinished(() => void vi.unstubAllEnvs());
    const gateway = await realGateway(sandbox, TIME_LIMIT_MS);
    await gateway.start();

    const team = withSkillFrom(skillRepository(at("skills")), templateTeam("research", "en"));
    const slug = slugFor(team.name);
    const [manager, worker] = [`${slug}-manager`, `${slug}-${workerOf(team).id}`];
    const request = await versionOf(team);
    const { target, plan, apply, setToken } = await gatewayTarget(gateway.address, "a-wrong-token");
    const agents = async () => must(await withGateway(target, listAgents)).map(({ id }) => id);

    // A wrong token.
    const refused = failureOf(await apply(request, "manager_tools"));
    expect(refused).toMatch(/refused the token\. .*`gateway\.auth\.token`/);
    expect(refused).not.toContain("a-wrong-token");
    await setToken(TOKEN);
    must(await withGateway(target, (connection) => createAgent(connection, "bystander")));
    const bystander = read(".openclaw/workspace-bystander/AGENTS.md");
    writeFile(at(`.openclaw/workspace-${worker}/notes.txt`), "Mine.");

    // A gateway that stops halfway, and the retry.
    const cutShort = apply(request, "manager_tools");
    await waitFor(
      () => read(".openclaw/openclaw.json").includes(`"${worker}"`),
      "the worker to be made",
      PATIENCE_MS,
    );
    await gateway.kill();
    expect(failureOf(await cutShort)).toMatch(/stopped halfway and could not undo.*the same again/);
    await gateway.start();
    expect((await plan(request)).consents).toEqual([]);
    must(await apply(request));
    expect(await agents()).toHaveLength(2 + team.members.length);
    expect(read(`.agents/teams/${slug}/agents/manager/agent.md`)).toContain(manager);
    expect(read(".agents/skills/tide-tables/SKILL.md")).toBe(skillText("tide-tables"));

    // A message to the manager reaches a worker.
    model.delegateTo(worker);
    const message = { agentId: manager, message: model.ask, idempotencyKey: "first" };
    must(await withGateway(target, ({ call }) => call("agent", message, z.unknown())));
    await waitFor(() => model.seen.worker !== undefined, "the worker's request", PATIENCE_MS);
    const { role, prompt, soul } = workerOf(team);
    expect(model.seen.manager?.system).toContain(`agentId: "${worker}"`);
    for (const text of [role, prompt, soul, "<name>tide-tables</name>"]) {
      expect(model.seen.worker?.system).toContain(text);
    }
    expect(model.seen.worker?.tools).toContain("read");
    expect(model.seen.worker?.tools).not.toContain("exec");

    // Installing again changes nothing.
    const watched = ["openclaw.json", `workspace-${worker}/AGENTS.md`].map((file) =>
      at(`.openclaw/${file}`),
    );
    const times = () => watched.map((file) => fs.statSync(file).mtimeMs);
    const before = times();
    expect(must(await apply(request)).designs).toMatchObject([{ change: "unchanged" }]);
    expect(times()).toEqual(before);

    // An upgrade puts a person's own agent in the place of all but one worker.
    const mine = `${slug}-mine`;
    must(await withGateway(target, (connection) => createAgent(connection, mine)));
    writeFile(at(`.openclaw/workspace-${mine}/AGENTS.md`), "My rules.");
    const staying = team.members.filter(({ id }) =>
      [team.coordinator, workerOf(team).id].includes(id),
    );
    const newcomer = makeMember({
      id: "mine",
      role: "新人",
      prompt: "Help.",
      tools: { allow: [] },
    });
    must(
      await apply(await versionOf({ ...team, members: [...staying, newcomer] }), "take_over_agent"),
    );
    expect((await agents()).sort()).toEqual(["bystander", "main", manager, mine, worker].sort());

    // Uninstalling leaves other agents and a person's files, and the team can come back.
    must(await apply(uninstalling(slug)));
    expect((await agents()).sort()).toEqual(["bystander", "main", mine]);
    expect(read(`.openclaw/workspace-${mine}/AGENTS.md`)).toBe("My rules.");
    expect(read(".openclaw/workspace-bystander/AGENTS.md")).toBe(bystander);
    expect(read(`.openclaw/workspace-${worker}/notes.txt`)).toBe("Mine.");
    expect(fs.readdirSync(at(".agents/teams"))).toEqual([]);
    must(await apply(request, "manager_tools"));
    expect(await agents()).toContain(worker);
  });
});

function workerOf({ members, coordinator }: Team): Team["members"][number] {
  const worker = members.find(({ id }) => id !== coordinator);
  if (!worker) throw new Error("The template has no worker.");
  return worker;
}

/** Its first worker also gets more instructions than OpenClaw would pass on by itself. */
function withSkillFrom(source: string, team: Team): Team {
  const worker = workerOf(team);
  const skills = [skillSchema.parse({ id: "tide-tables", source, sourceType: "git" })];
  const prompt = [worker.prompt, FILLER, FILLER].map((text) => text.trim()).join("\n\n");
  const members = team.members.map((member) =>
    member === worker ? { ...member, skills, prompt } : member,
  );
  return { ...team, members };
}

function skillRepository(folder: string): string {
  writeFile(path.join(folder, "skills/tide-tables/SKILL.md"), skillText("tide-tables"));
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Add a skill"]]) {
    execFileSync("git", args, { cwd: folder, stdio: "ignore" });
  }
  return `file://${folder}`;
}
