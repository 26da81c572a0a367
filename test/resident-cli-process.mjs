// The process behind resident-cli.ts. It evaluates the entry file anew for each command, while the
// chunks that this imports stay loaded.
import { once } from "node:events";
import os from "node:os";
import { pathToFileURL } from "node:url";

const [node, , cliFile] = process.argv;
let commands = 0;

process.on("disconnect", () => process.exit());
process.on("message", async ({ args, cwd, env }) => {
  process.chdir(cwd);
  process.argv = [node, cliFile, ...args];
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) {
    process[name].removeAllListeners("error");
    process[name].write = (text) => {
      output[name] += text;
      return true;
    };
  }

  await import(`${pathToFileURL(cliFile)}?${commands++}`);

  // The command is over when its own process would end, so one that leaves a handle open hangs here too.
  process.channel.unref();
  await once(process, "beforeExit");
  process.channel.ref();

  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  // What the server keeps once for each process belongs to the studio that has just been closed.
  for (const name of Object.keys(globalThis)) {
    if (name.startsWith("muster")) delete globalThis[name];
  }
  // The test is about to remove its folder.
  process.chdir(os.tmpdir());
  process.send({ status, ...output });
});
