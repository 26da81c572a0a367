import { spawn } from "node:child_process";
import os from "node:os";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { quote } from "@/lib/rules/wording";

const SETTINGS = [
  `core.hooksPath=${os.devNull}`,
  "core.fsmonitor=false",
  "core.askPass=",
  "credential.interactive=false",
  "http.followRedirects=false",
  "submodule.recurse=false",
  "gc.auto=0",
];
/** A hook that runs Muster sets these, and they would turn Git to the hook's own repository. */
const OF_A_REPOSITORY = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|.*OBJECT.*)$/;
const MOST_OUTPUT = 2 * LIMITS.archiveBytes;

export interface GitCall {
  /** A scratch folder. */
  cwd: string;
  /** Whether this machine's Git settings, and so its credentials, may be used. */
  signsIn: boolean;
  /** Ends Git, and whatever it has started. */
  signal: AbortSignal;
  input?: string;
}

/** Git's standard output. It has no shell and no terminal, so it can ask nothing. */
export function runGit(args: readonly string[], call: GitCall): Promise<Result<Buffer>> {
  if (call.signal.aborted) return Promise.resolve(tooSlow());
  return new Promise((resolve) => {
    const git = spawn("git", [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], {
      cwd: call.cwd,
      env: environment(call),
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    function stop(): void {
      try {
        // Its helpers for HTTP and SSH are in its process group.
        if (git.pid) process.kill(process.platform === "win32" ? git.pid : -git.pid, "SIGKILL");
      } catch {
        // It had just ended.
      }
    }
    const output: Buffer[] = [];
    let size = 0;
    let complaint = "";
    call.signal.addEventListener("abort", stop);
    git.stdout.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > MOST_OUTPUT) stop();
      else output.push(chunk);
    });
    git.stderr.on("data", (chunk: Buffer) => {
      complaint = (complaint + chunk).slice(-2000);
    });
    // If Git ends before it has read its input, its status says why.
    git.stdin.on("error", () => undefined).end(call.input);
    git.on("error", () => {
      resolve(fail("unavailable", "Git could not be started.", "Install it where Muster runs."));
    });
    git.on("close", (status) => {
      call.signal.removeEventListener("abort", stop);
      if (status === 0) resolve(ok(Buffer.concat(output)));
      else if (size > MOST_OUTPUT) resolve(tooLarge());
      else resolve(call.signal.aborted ? tooSlow() : refusal(complaint));
    });
  });
}

export function tooLarge(): Result<never> {
  return fail(
    "limit",
    "The repository is larger than the limit of 100 MB.",
    "Clone it yourself, and give the skill's folder as the source.",
  );
}

function tooSlow(): Result<never> {
  return fail("unavailable", "Git did not finish in time.", "Try again later.");
}

function refusal(complaint: string): Result<never> {
  // The address is shown beside this already.
  const said = /^fatal: (?:(?:unable to access )?'.*?':? )?(.*)/m.exec(complaint)?.[1];
  return fail(
    "unavailable",
    `Git could not read the repository${said ? `: ${quote(said)}` : ""}.`,
    "Check the address, and that Git can clone it on this machine without asking anything.",
  );
}

function environment({ cwd, signsIn }: GitCall): NodeJS.ProcessEnv {
  const env = { ...process.env };
  for (const name of Object.keys(env)) {
    if (OF_A_REPOSITORY.test(name) || (!signsIn && name.startsWith("GIT_CONFIG"))) delete env[name];
  }
  const nobody = { HOME: cwd, USERPROFILE: cwd, XDG_CONFIG_HOME: cwd, GIT_CONFIG_NOSYSTEM: "1" };
  return {
    ...env,
    ...(signsIn ? {} : nobody),
    GIT_ALLOW_PROTOCOL: "file:https:http:ssh",
    GIT_TERMINAL_PROMPT: "0",
    GIT_ASKPASS: "",
    GIT_LITERAL_PATHSPECS: "1",
    GCM_INTERACTIVE: "never",
    SSH_ASKPASS: "",
    SSH_ASKPASS_REQUIRE: "never",
    LC_ALL: "C",
  };
}
