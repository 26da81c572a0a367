#!/usr/bin/env node
import fs from "node:fs";
import module from "node:module";

if (!fs.existsSync(new URL("../dist/cli.js", import.meta.url))) {
  console.error('Muster has not been built. Run "npm run build" in its folder first.');
  process.exit(2);
}

// From Node 22.1 on, compiled code is kept between runs. That must be on before the import.
module.enableCompileCache?.();
await import("../dist/cli.js");
