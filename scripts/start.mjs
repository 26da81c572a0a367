import { buildIfChanged } from "./build-studio.mjs";
import { install } from "./install.mjs";

install();
await buildIfChanged();

// npm passes a signal only to the shell between us, so the server ends when that shell is gone.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && process.exit(), 500).unref();

process.argv.splice(2, 0, "serve");
await import("../bin/muster.js");
