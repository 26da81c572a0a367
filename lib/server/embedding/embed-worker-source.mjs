// Where nothing is built (tests, scripts, `npm run dev`), a thread must compile the worker itself.
import { tsImport } from "tsx/esm/api";

await tsImport("./embed-worker.ts", import.meta.url);
