import { fileURLToPath } from "node:url";
import { CommanderError } from "commander";
import { EXIT, failureReport, print } from "./output/report";
import { createProgram } from "./program";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has seen enough, as in `muster check . | head`.
    if (error.code !== "EPIPE") throw error;
  });
}

// In the environment, because the web server is a bundle of its own and needs them too.
process.env.MUSTER_EMBED_WORKER = fileURLToPath(new URL("embedder/worker.mjs", import.meta.url));
process.env.MUSTER_PROGRAM = process.argv[1];

// Read from the raw arguments, because a usage error must answer in JSON too.
const json = process.argv.includes("--json") || process.argv.includes("--sarif");

try {
  await createProgram((report) => print(report, { json })).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) endWithUsage(error);
  else endWithBug(error);
}

function endWithUsage({ code, exitCode, message }: CommanderError): void {
  // Commander ends --help and --version this way too.
  if (exitCode === EXIT.fine) return;
  const failure = {
    code: "invalid",
    message: code === "commander.help" ? "No command was given." : message.replace(/^error: /, ""),
    remedy: "Add --help to see the commands and their options.",
  } as const;
  print(failureReport(failure), { json });
}

function endWithBug(error: unknown): void {
  const failure = {
    code: "unavailable",
    message: `Muster stopped on an unexpected error: ${String(error)}`,
    remedy: "Run it again with MUSTER_DEBUG=1 for the stack trace, and report that as a bug.",
  } as const;
  print(failureReport(failure), { json });
  if (process.env.MUSTER_DEBUG) console.error(error);
}
