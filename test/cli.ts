import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { buildCli } from "../scripts/build-cli.mjs";
import { type Run, residentCli } from "./resident-cli";

type Files = Record<string, string | Uint8Array>;

// Built once for a process, leaving dist/ alone. Under node_modules, it finds better-sqlite3.
const bundles = path.join(import.meta.dirname, "../node_modules/.cache/muster-cli");
const bundle = path.join(bundles, String(process.pid));
fs.mkdirSync(bundles, { recursive: true });
// Vitest gives its workers no chance to tidy up, so the next one does.
for (const pid of fs.readdirSync(bundles).map(Number)) {
  if (pid !== process.pid && isRunning(pid)) continue;
  fs.rmSync(path.join(bundles, String(pid)), { recursive: true, force: true, maxRetries: 3 });
}
fs.mkdirSync(bundle);
fs.writeFileSync(path.join(bundle, "package.json"), '{ "type": "module" }');
await buildCli(bundle);

export const CLI_FILE = path.join(bundle, "cli.js");
const resident = residentCli(CLI_FILE);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Puts a script where `serve` looks for the web build, until the test ends. */
export function standInForWebBuild(source: string): void {
  const folder = path.join(bundle, "web");
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, "server.js"), source);
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
}

/** A scratch folder, removed after the test, in which the bundled CLI runs. */
export function project(files: Files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "muster-cli-")));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  const at = (file: string) => path.join(root, file);

  function write(more: Files): void {
    for (const [file, content] of Object.entries(more)) {
      fs.mkdirSync(path.dirname(at(file)), { recursive: true });
      fs.writeFileSync(at(file), content);
    }
  }

  const environment = () => ({ ...process.env, MUSTER_DATA: at("default-studio") });

  function start(args: readonly string[], { cwd = ".", nodeArgs = [] as string[] } = {}) {
    return spawn(process.execPath, [...nodeArgs, CLI_FILE, ...args], {
      cwd: at(cwd),
      env: environment(),
    });
  }

  const { run, json } = commands((args) => resident(args, { cwd: root, env: environment() }));

  /** Runs a command that only sets the scene. It must succeed. */
  async function prepare(...args: string[]): Promise<void> {
    const { status, stdout, stderr } = await run(...args);
    if (status !== 0) throw new Error(`muster ${args.join(" ")} failed:\n${stdout}${stderr}`);
  }

  write(files);
  return {
    at,
    write,
    start,
    prepare,
    run,
    json,
    /** The same, with a process for each command. */
    alone: commands((args) => finished(start(args))),
    read: (file: string) => fs.readFileSync(at(file), "utf8"),
  };
}

function commands(execute: (args: string[]) => Promise<Run>) {
  return {
    run: (...args: string[]) => execute(args),
    /** Runs with --json. Parsing fails unless standard output is one JSON document. */
    async json(...args: string[]) {
      const result = await execute([...args, "--json"]);
      return { ...result, ...JSON.parse(result.stdout) };
    },
  };
}

export function finished(child: ReturnType<typeof spawn>): Promise<Run> {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (text: string) => {
      output[name] += text;
    });
  }
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, ...output }));
  });
}

/** A Claude Code agent that no rule objects to, unless `lines` add a fault. */
export function agentFile(name: string, lines: readonly string[] = ["tools: Read, Grep"]): string {
  return [
    "---",
    `name: ${name}`,
    `description: Audits the ${name} invoices for rounding mistakes. Use when a ${name} total looks wrong.`,
    ...lines,
    "---",
    "",
    `You audit the ${name} invoices. Compare every total with the sum of its lines.`,
    "Report each difference with its invoice number, the expected amount and the amount found.",
    "",
  ].join("\n");
}

/** Its frontmatter is never closed. */
export const BROKEN_AGENT = "---\nname: broken\ndescription: Never ends\n";
