import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll } from "vitest";

// Keeps every test file from the developer's own sentence model, and from the hub.
const cache = path.join(os.tmpdir(), `muster-cache-${randomUUID()}`);
process.env.MUSTER_CACHE = cache;
process.env.MUSTER_EMBEDDING_MODEL = "";
process.env.HF_HUB_OFFLINE = "1";

afterAll(() => fs.rmSync(cache, { recursive: true, force: true }));

// A design in a test may name a skill's source, and must reach neither GitHub nor the hub.
process.env.MUSTER_GITHUB_URL = "file:///no-github-in-tests";
process.env.CLAWHUB_REGISTRY = "file:///no-hub-in-tests";
