import { spawnSync } from "node:child_process";
import { afterAll, beforeEach, expect, inject } from "vitest";
import { LONGEST_TIMEOUT_SECONDS } from "@/lib/models/endpoint";
import type { EndpointInput } from "@/lib/server/model/endpoint-input";
import { listOfferedModels } from "@/lib/server/model/list-offered-models";
import { saveModel } from "@/lib/server/model/save-model";
import { must, owner, studioForEachTest } from "../studio";
import { type Served, startLlama } from "./llama-server";

/** Gives each test of the file an empty studio whose default is the real model. */
export function modelForEachTest(): () => EndpointInput {
  let served: Served | undefined;
  studioForEachTest();
  beforeEach(async () => {
    served ??= await serveModel();
    must(await saveModel(owner, { ...served.endpoint, makeDefault: true }));
  });
  afterAll(() => served?.stop());
  return () => served?.endpoint ?? expect.unreachable("No model is served outside a test.");
}

/** The endpoint that the environment names, or else a server of the tests' own. */
async function serveModel(): Promise<Served> {
  const llama = inject("llama");
  if (!llama) return givenEndpoint();
  const { stderr } = spawnSync(llama.server, ["--version"], { encoding: "utf8" });
  console.log(`${llama.server}\n${stderr}${llama.gguf}`);
  return startLlama(llama, { context: 8192, longestReply: 400 });
}

async function givenEndpoint(): Promise<Served> {
  const { MUSTER_TEST_ENDPOINT = "", MUSTER_TEST_MODEL, MUSTER_TEST_KEY } = process.env;
  const given = {
    provider: "compatible",
    address: MUSTER_TEST_ENDPOINT,
    key: MUSTER_TEST_KEY ? { env: "MUSTER_TEST_KEY" } : "none",
  } as const;
  const ids = MUSTER_TEST_MODEL ? [MUSTER_TEST_MODEL] : must(await listOfferedModels(owner, given));
  if (ids.length !== 1) {
    throw new Error(`Name a model in MUSTER_TEST_MODEL. The endpoint has: ${ids.join(", ")}.`);
  }
  console.log(`${MUSTER_TEST_ENDPOINT}\n${ids[0]}`);
  const endpoint = { ...given, modelId: ids[0], timeoutSeconds: LONGEST_TIMEOUT_SECONDS };
  return { endpoint, stop: async () => undefined };
}
