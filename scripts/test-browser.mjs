import { buildIfChanged } from "./build-studio.mjs";
import { ensureChromium } from "./chromium.mjs";
import { install } from "./install.mjs";
import { runTool } from "./run.mjs";

install();
await buildIfChanged();
runTool("@playwright/test", ["test", ...process.argv.slice(2)], {
  CHROMIUM_PATH: await ensureChromium({ preferShell: true }),
});
