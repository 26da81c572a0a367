#!/usr/bin/env node
import module from "node:module";

// From Node 22.1 on, compiled code is kept between runs. That must be on before the import.
module.enableCompileCache?.();
await import("../dist/cli.js");
