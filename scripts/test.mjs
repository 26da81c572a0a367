import { buildIfChanged } from "./build-studio.mjs";
import { generateClient } from "./generate-client.mjs";
import { install } from "./install.mjs";
import { run, runTool, startTool } from "./run.mjs";

install();
generateClient();
run("npm", ["run", "lint"]);
// Writes the types that hold each page and route to what Next expects of it.
runTool("next", ["typegen"]);
run("npm", ["run", "typecheck"]);
run("npm", ["run", "migration", "check"]);
// Much of a build keeps only one core busy. It leaves alone the client that the tests are reading.
await Promise.all([startTool("vitest", ["run"]), buildIfChanged({ hasClient: true })]);
run("npm", ["run", "test:browser", "--", "--grep-invert", "@sweep"]);
