import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import YAML from "yaml";
import { convertTeam } from "@/lib/formats/team/convert-team";
import { createTeamContent } from "@/lib/formats/team/team-content";
import type { Team } from "@/lib/team/team";
import { agentFile, BROKEN_AGENT, CLI_FILE, finished, project } from "@/test/cli";
import { deskTeam } from "@/test/desk-team";

const DOC = fs.readFileSync(path.join(import.meta.dirname, "../docs/ci.md"), "utf8");
const block = (language: string) => DOC.split(`\`\`\`${language}\n`)[1]?.split("```")[0] ?? "";
const STEPS: { name?: string; run?: string; with?: { sarif_file?: string } }[] = YAML.parse(
  block("yaml"),
).jobs.check.steps;
const CHECKS = STEPS.filter(({ run }) => run && !run.startsWith("npm "));

const teamFile = (team: Team) =>
  convertTeam(createTeamContent(team, "muster"), "muster").files[0].text;
const caseFor = (expected: string) =>
  `${JSON.stringify({ prompt: "This freight invoice total looks wrong", expected })}\n`;
const TIDES = agentFile("tides").replace(
  /^description: .*/m,
  "description: Plans sailings from tide tables. Use when a crew asks for a departure time.",
);
const SOUND = {
  ".claude/agents/freight.md": agentFile("freight"),
  ".claude/agents/tides.md": TIDES,
  "agents.cases.jsonl": caseFor("freight"),
  "teams/desk/desk.muster.yaml": teamFile(deskTeam()),
};
const FAULTY = {
  ".claude/agents/broken.md": BROKEN_AGENT,
  ".claude/agents/twin.md": agentFile("freight").replace("name: freight", "name: twin"),
  "agents.cases.jsonl": caseFor("tides"),
  "teams/desk/desk.muster.yaml": teamFile(
    deskTeam({ desk: { handoffs: [{ target: "payer", condition: "refund.due == true" }] } }),
  ),
};

function repository() {
  const here = project({
    ...SOUND,
    ".githooks/pre-commit": block("sh"),
    "bin/muster": `#!/bin/sh\nexec "${process.execPath}" "${CLI_FILE}" "$@"\n`,
    ".gitconfig": "[user]\nname = Test\nemail = test@example.test\n[core]\nhooksPath = .githooks\n",
  });
  for (const file of [".githooks/pre-commit", "bin/muster"]) fs.chmodSync(here.at(file), 0o755);
  const env = {
    NODE_ENV: "test" as const,
    HOME: here.at("."),
    PATH: `${here.at("bin")}:${process.env.PATH}`,
  };
  // As GitHub runs a step.
  const shell = (script: string) =>
    finished(spawn("bash", ["-e", "-c", script], { cwd: here.at("."), env }));
  return { ...here, shell };
}

it("has a hook that judges what is staged, and not the working tree", async () => {
  const repo = repository();
  await repo.shell("git init -q && git add .");
  repo.write(FAULTY);
  expect(await repo.shell("git commit -qm Sound")).toMatchObject({ status: 0 });

  await repo.shell("git add .");
  const refused = await repo.shell("git commit -qm Faulty");
  expect(refused.status).toBe(1);
  expect(refused.stderr).toContain(".claude/agents/broken.md:1:1");
}, 60_000);

it("has a workflow whose every check passes sound files and fails faulty ones", async () => {
  const repo = repository();
  const statuses = async () => {
    const runs = await Promise.all(CHECKS.map(({ run = "" }) => repo.shell(run)));
    return Object.fromEntries(runs.map(({ status }, at) => [CHECKS[at]?.name, status]));
  };
  expect(await statuses()).toEqual({ Rules: 0, Overlap: 0, Routing: 0, Teams: 0 });

  const { ".claude/agents/broken.md": broken, ...readable } = FAULTY;
  repo.write({ ...readable, "teams/broken.md": broken });
  expect(await statuses()).toEqual({ Rules: 1, Overlap: 1, Routing: 1, Teams: 1 });
  const uploaded = STEPS.find((step) => step.with?.sarif_file)?.with?.sarif_file ?? "";
  expect(JSON.parse(repo.read(uploaded)).runs[0].results).toContainEqual(
    expect.objectContaining({ level: "error" }),
  );
}, 60_000);
