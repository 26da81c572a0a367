import { generateClient } from "./generate-client.mjs";
import { install } from "./install.mjs";
import { run } from "./run.mjs";

install();
generateClient();
run("npm", ["run", "lint"]);
run("npm", ["run", "typecheck"]);
run("npm", ["run", "migration", "check"]);
run("npm", ["run", "test:unit"]);
run("npm", ["run", "test:browser"]);
