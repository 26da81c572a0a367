import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { generateAgents } from "./generate-agents";
import { installTool } from "./install-tool";
import type { Measurement } from "./measurement";
import { type Cost, timeProcess, typicalCost } from "./time-process";

const ROOT = path.resolve(import.meta.dirname, "..");
const MUSTER = path.join(ROOT, "bin/muster.js");
const RULESYNC_VERSION = "17.0.0";
const CONVERTED = 1000;
const CHECKED = 150;
const CONVERT_ROUNDS = 3;
const CHECK_ROUNDS = 9;

/** Times the built CLI as whole processes. Each round runs both sides, so both meet one load. */
export async function benchConvert(): Promise<Measurement[]> {
  // It asks for Node 22, but these two commands work on Node 20 too, so both sides run on one Node.
  const rulesync = path.join(installTool("rulesync", RULESYNC_VERSION), "dist/cli/index.js");
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "muster-bench-"));
  try {
    return [...measureConvert(home, rulesync), measureCheck(home)];
  } finally {
    fs.rmSync(home, { recursive: true, force: true });
  }
}

function measureConvert(home: string, rulesync: string): Measurement[] {
  const rounds = Array.from({ length: CONVERT_ROUNDS }, () => ({
    ours: timeConversion(home, [
      [MUSTER, "convert", ".claude/agents", "--to", "opencode", "--out", "."],
    ]),
    theirs: timeConversion(home, [
      [rulesync, "import", "--targets", "claudecode", "--features", "subagents"],
      [rulesync, "generate", "--targets", "opencode", "--features", "subagents"],
    ]),
  }));
  const ours = typicalCost(rounds.map((round) => round.ours));
  const theirs = typicalCost(rounds.map((round) => round.theirs));
  const what = `Convert ${CONVERTED.toLocaleString("en")} agents from claude to opencode`;
  const peer = `rulesync ${RULESYNC_VERSION}, import and generate`;
  return [
    {
      what,
      unit: "ms",
      value: ours.ms,
      beside: { what: peer, value: theirs.ms },
      aim: { text: "5 times faster or more", met: ours.ms * 5 <= theirs.ms },
    },
    {
      what: `${what}, peak memory`,
      unit: "MB",
      value: ours.peakMb,
      beside: { what: peer, value: theirs.peakMb },
      aim: { text: "under 200 MB", met: ours.peakMb < 200 },
    },
  ];
}

/** Runs the commands in a fresh project, and makes sure that they converted every agent. */
function timeConversion(home: string, commands: readonly string[][]): Cost {
  const cwd = newProject(home, CONVERTED);
  const costs = commands.map((args) => timeProcess(args, { cwd, home }));
  const written = fs.readdirSync(path.join(cwd, ".opencode/agents")).length;
  if (written !== CONVERTED) throw new Error(`${commands[0]?.[0]} wrote ${written} agents.`);
  return {
    ms: costs.reduce((sum, { ms }) => sum + ms, 0),
    peakMb: Math.max(...costs.map(({ peakMb }) => peakMb)),
  };
}

function measureCheck(home: string): Measurement {
  const place = { cwd: newProject(home, CHECKED), home };
  const rounds = Array.from({ length: CHECK_ROUNDS }, () => ({
    ours: timeProcess([MUSTER, "check", "."], place),
    bare: timeProcess(["--eval", ""], place),
  }));
  const { ms } = typicalCost(rounds.map((round) => round.ours));
  return {
    what: `Check ${CHECKED} agent files`,
    unit: "ms",
    value: ms,
    beside: { what: "bare node", value: typicalCost(rounds.map((round) => round.bare)).ms },
    aim: { text: "under 500 ms", met: ms < 500 },
  };
}

function newProject(home: string, agents: number): string {
  const project = fs.mkdtempSync(path.join(home, "project-"));
  generateAgents(project, agents);
  return project;
}
