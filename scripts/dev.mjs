import path from "node:path";
import { generateClient } from "./generate-client.mjs";
import { install } from "./install.mjs";
import { ROOT, runTool } from "./run.mjs";

const env = {
  // A studio of its own, so that unfinished code never touches the user's real one.
  MUSTER_DATA: path.resolve(process.env.MUSTER_DATA ?? path.join(ROOT, ".muster")),
  MUSTER_EMBED_WORKER: path.join(ROOT, "lib/server/embedding/embed-worker-source.mjs"),
};

install();
generateClient();
runTool("tsx", ["scripts/open-studio.ts"], env);
runTool(
  "next",
  ["dev", "--hostname", "127.0.0.1", "--port", "4310", ...process.argv.slice(2)],
  env,
);
