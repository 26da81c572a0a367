import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import envPaths from "env-paths";
import { HOST_VERSIONS, OPENCLAW_VERSION, type RunHostId } from "@/lib/hosts/host-versions";

const CACHE = path.resolve(
  process.env.MUSTER_HOST_CACHE || path.join(envPaths("muster", { suffix: "" }).cache, "hosts"),
);

const PACKAGES: Record<RunHostId, string> = {
  claude: "@anthropic-ai/claude-code",
  opencode: "opencode-ai",
  gemini: "@google/gemini-cli",
  codex: "@openai/codex",
};

/** OpenClaw needs a newer Node.js than Muster does. */
const OPENCLAW_NODE = "24";

/** The first of these paths that this host's install has. Its binary differs by platform. */
export function installedFile(host: RunHostId, ...candidates: string[]): string {
  const modules = path.join(folderOf(host), "node_modules");
  const found = candidates.map((file) => path.join(modules, file)).find(fs.existsSync);
  if (found) return found;
  throw new Error(
    `${modules} has no ${candidates.join(" or ")}. Delete ${folderOf(host)} to install it again.`,
  );
}

/** Vitest's global set-up: installs each pinned host that the cache lacks. */
export async function setup(): Promise<void> {
  if (process.platform === "win32") throw new Error("The hosts' tests need Linux, macOS or WSL.");
  for (const host of Object.keys(PACKAGES) as RunHostId[]) {
    const spec = `${PACKAGES[host]}@${HOST_VERSIONS[host]}`;
    await installOnce(folderOf(host), (staging) => installPackage(spec, staging));
  }
}

/**
 * The program and first argument that run OpenClaw. It is not part of the global set-up, so that a
 * machine that cannot get its Node.js can still test the other hosts.
 */
export async function installOpenclaw(): Promise<{ node: string; script: string }> {
  const node = process.env.MUSTER_OPENCLAW_NODE || (await installNode(OPENCLAW_NODE));
  const folder = cacheFolder("openclaw", OPENCLAW_VERSION);
  await installOnce(folder, (staging) => installPackage(`openclaw@${OPENCLAW_VERSION}`, staging));
  return { node, script: path.join(folder, "node_modules", "openclaw", "openclaw.mjs") };
}

export function cacheFolder(host: string, version: string): string {
  return path.join(CACHE, `${host}-${version}-${process.platform}-${process.arch}`);
}

/** The folder gets its name last, so an interrupted install is never taken for a whole one. */
export async function installOnce(
  folder: string,
  install: (staging: string) => void | Promise<void>,
): Promise<void> {
  if (fs.existsSync(folder)) return;
  console.log(`Installing ${path.basename(folder)} into ${CACHE}`);
  fs.mkdirSync(CACHE, { recursive: true });
  const staging = fs.mkdtempSync(path.join(CACHE, "installing-"));
  try {
    await install(staging);
    if (!fs.existsSync(folder)) fs.renameSync(staging, folder);
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
}

function folderOf(host: RunHostId): string {
  return cacheFolder(host, HOST_VERSIONS[host]);
}

async function installNode(version: string): Promise<string> {
  const folder = cacheFolder("node", version);
  await installOnce(folder, (staging) => {
    const conda = ["micromamba", "mamba", "conda"].find(
      (program) => spawnSync(program, ["--version"]).status === 0,
    );
    if (!conda) {
      throw new Error(
        `OpenClaw needs Node.js ${version}, and there is no micromamba, mamba or conda to install ` +
          "it with. Install one of them, or name such a Node.js in MUSTER_OPENCLAW_NODE.",
      );
    }
    const into = ["--override-channels", "--channel", "conda-forge", "--prefix", `${staging}/env`];
    execFileSync(conda, ["create", "--yes", "--quiet", ...into, `nodejs=${version}`], {
      stdio: "inherit",
    });
  });
  return path.join(folder, "env", "bin", "node");
}

function installPackage(spec: string, staging: string): void {
  const flags = ["--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"];
  execFileSync("npm", ["install", spec, "--prefix", staging, "--loglevel=error", ...flags], {
    cwd: staging,
    stdio: "inherit",
  });
}
