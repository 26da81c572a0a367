import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import type { TestProject } from "vitest/node";
import { fetchHubFile, hubAddress } from "@/lib/server/embedding/fetch-hub-file";
import { cacheFolder, installOnce } from "../hosts/install-hosts";
import { SMALL_MODEL } from "./small-model";

const LLAMA_BUILD = "9222";
const GGUF_PACKAGE = "gguf==0.19.0";
const OR_ENDPOINT = "Or set MUSTER_TEST_ENDPOINT to a server that is already running.";

export interface Llama {
  server: string;
  gguf: string;
  /** Null where the model's own chat template is to be used. */
  template: string | null;
}

declare module "vitest" {
  interface ProvidedContext {
    /** Null where the tests are given an endpoint. */
    llama: Llama | null;
  }
}

/** Vitest's global set-up: finds a server and a model, and installs what is missing. */
export async function setup({ provide }: TestProject): Promise<void> {
  const { MUSTER_TEST_ENDPOINT, MUSTER_LLAMA_SERVER, MUSTER_GGUF } = process.env;
  if (MUSTER_TEST_ENDPOINT) return provide("llama", null);
  if (MUSTER_LLAMA_SERVER && !runs(MUSTER_LLAMA_SERVER)) {
    throw new Error(`MUSTER_LLAMA_SERVER names ${MUSTER_LLAMA_SERVER}, which does not run.`);
  }
  if (MUSTER_GGUF && !fs.existsSync(MUSTER_GGUF)) {
    throw new Error(`MUSTER_GGUF names ${MUSTER_GGUF}, and there is no such file.`);
  }
  provide("llama", {
    server: MUSTER_LLAMA_SERVER || (await installServer()),
    gguf: MUSTER_GGUF || (await installModel()),
    template: MUSTER_GGUF ? null : path.join(import.meta.dirname, "with-tools.jinja"),
  });
}

function runs(program: string, args = ["--version"]): boolean {
  return spawnSync(program, args, { stdio: "ignore" }).status === 0;
}

function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { stdio: "inherit" });
}

async function installServer(): Promise<string> {
  if (runs("llama-server")) return "llama-server";
  const folder = cacheFolder("llama.cpp", LLAMA_BUILD);
  await installOnce(folder, (staging) => {
    const conda = ["micromamba", "mamba", "conda"].find((program) => runs(program));
    if (!conda || process.platform === "win32") {
      throw new Error(
        "There is no llama-server on the PATH, and no micromamba, mamba or conda to install it " +
          `with on Linux or macOS. Install llama.cpp, or name its server in MUSTER_LLAMA_SERVER. ${OR_ENDPOINT}`,
      );
    }
    const channel = ["--override-channels", "--channel", "conda-forge"];
    const spec = `llama.cpp=${LLAMA_BUILD}=cpu*`;
    run(conda, "create", "--yes", "--quiet", "--prefix", `${staging}/env`, ...channel, spec);
  });
  return path.join(folder, "env/bin/llama-server");
}

async function installModel(): Promise<string> {
  const name = path.basename(SMALL_MODEL.id);
  const folder = cacheFolder(name, "Q8_0");
  const file = `${name}-Q8_0.gguf`;
  await installOnce(folder, async (staging) => {
    const work = path.join(staging, "work");
    const python = installConverter(work);
    await download(work);
    const converter = path.join(import.meta.dirname, "convert-to-gguf.py");
    run(python, converter, work, path.join(staging, file));
    fs.rmSync(work, { recursive: true });
  });
  return path.join(folder, file);
}

function installConverter(folder: string): string {
  const system = process.env.MUSTER_PYTHON || "python3";
  if (!runs(system, ["-c", "import ensurepip, sys; sys.exit(sys.version_info < (3, 10))"])) {
    throw new Error(
      `Converting the model needs Python 3.10 or later with its venv module, and ${system} is not ` +
        `that. Name one in MUSTER_PYTHON, or a GGUF file in MUSTER_GGUF. ${OR_ENDPOINT}`,
    );
  }
  run(system, "-m", "venv", folder);
  const python = path.join(folder, process.platform === "win32" ? "Scripts" : "bin", "python");
  run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", GGUF_PACKAGE);
  return python;
}

async function download(folder: string): Promise<void> {
  const hub = hubAddress();
  const transfer = { signal: new AbortController().signal, silenceMs: 300_000, onBytes() {} };
  for (const file of SMALL_MODEL.files) {
    const route = `${SMALL_MODEL.id}/resolve/main/${file.path}`;
    const bytes = hub.ok
      ? await fetchHubFile(new URL(`${hub.value}/${route}`), file, transfer)
      : hub;
    if (!bytes.ok) {
      throw new Error(`${bytes.error.message} Name a GGUF file in MUSTER_GGUF. ${OR_ENDPOINT}`);
    }
    fs.writeFileSync(path.join(folder, file.path), bytes.value);
  }
}
