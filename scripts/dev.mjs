import path from "node:path";
import { generateClient } from "./generate-client.mjs";
import { install } from "./install.mjs";
import { ROOT, runTool } from "./run.mjs";

// A studio of its own, so that unfinished code never touches the user's real one.
const env = { MUSTER_DATA: path.resolve(process.env.MUSTER_DATA ?? path.join(ROOT, ".muster")) };

install();
generateClient();
runTool("tsx", ["scripts/open-studio.ts"], env);
runTool(
  "next",
  ["dev", "--hostname", "127.0.0.1", "--port", "4310", ...process.argv.slice(2)],
  env,
);
