import { buildIfChanged } from "./build-studio.mjs";
import { install } from "./install.mjs";

install();
await buildIfChanged();
// In this process, so that stopping `npm start` stops the server.
process.argv.splice(2, 0, "serve");
await import("../bin/muster.js");
