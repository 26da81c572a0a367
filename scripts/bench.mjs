import { buildIfChanged } from "./build-studio.mjs";
import { ensureChromium } from "./chromium.mjs";
import { install } from "./install.mjs";
import { runTool } from "./run.mjs";

install();
await buildIfChanged();
runTool("tsx", ["bench/main.ts", ...process.argv.slice(2)], {
  CHROMIUM_PATH: await ensureChromium(),
});
