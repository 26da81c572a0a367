import { fileURLToPath } from "node:url";

// Only commands import this, so once bundled it lies in dist/chunks, one level below these.
export const MIGRATIONS = fileURLToPath(new URL("../migrations", import.meta.url));
export const WEB_SERVER = new URL("../web/server.js", import.meta.url);
