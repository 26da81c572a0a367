import { runTool } from "./run.mjs";

/** Generating never runs the schema engine, yet downloads it unless this names an existing file. */
export function generateClient() {
  runTool("prisma", ["generate", "--no-hints"], { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath });
}
