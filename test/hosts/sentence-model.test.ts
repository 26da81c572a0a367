import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { hubAddress } from "@/lib/server/embedding/fetch-hub-file";
import { HUB_MODEL } from "@/lib/server/embedding/hub-model";
import { openEmbedder } from "@/lib/server/embedding/open-embedder";
import { project } from "../cli";

const ROSTER = JSON.stringify([
  { name: "alpha", description: "Diagnoses illnesses and recommends medication." },
  { name: "beta", description: "Repairs automobiles and their engines." },
  { name: "gamma", description: "Suggests recipes and cooking techniques." },
]);

async function isHubReachable(): Promise<boolean> {
  const hub = hubAddress();
  if (!hub.ok) return false;
  const url = `${hub.value}/${HUB_MODEL.id}/resolve/main/config.json`;
  return fetch(url, { signal: AbortSignal.timeout(30_000) }).then(
    async (response) => response.ok && (await response.text()) !== "",
    () => false,
  );
}

const isReachable = await isHubReachable();
if (!isReachable)
  console.warn("The model hub cannot be reached, so the model's tests are skipped.");

async function embed(...texts: string[]): Promise<Float32Array[]> {
  const opened = await openEmbedder();
  if (!opened.ok || !opened.value) throw new Error(`No model: ${JSON.stringify(opened)}`);
  return opened.value.embed(texts);
}

async function likeness(one: string, other: string): Promise<number> {
  const [a, b] = await embed(one, other);
  return a.reduce((sum, value, at) => sum + value * b[at], 0);
}

// In order: the first test downloads the model that the others use.
describe.skipIf(!isReachable)(HUB_MODEL.id, () => {
  let cache: string;
  beforeAll(() => {
    cache = fs.mkdtempSync(path.join(os.tmpdir(), "muster-cache-"));
    process.env.MUSTER_CACHE = cache;
    process.env.MUSTER_EMBEDDING_MODEL = "";
  });
  afterAll(() => fs.rmSync(cache, { recursive: true, force: true }));

  it("is fetched by two commands at once, which route by meaning alone", async () => {
    const { json } = project().alone;
    const ask = (prompt: string, method: string) =>
      json("route", ROSTER, "--prompt", prompt, "--method", method);
    const runs = await Promise.all([
      ask("My car will not start", "embedding"),
      ask("What should I make for dinner?", "embedding"),
    ]);
    runs.push(await ask("I have a fever and a sore throat", "auto"));
    expect(runs).toMatchObject(Array(3).fill({ status: 0, method: "embedding" }));
    expect(runs.map(({ results }) => results[0].ranking[0])).toEqual(["beta", "gamma", "alpha"]);
    expect(fs.readdirSync(path.join(cache, "models"))).toEqual(["Xenova--all-MiniLM-L6-v2"]);
  });

  // The figures are those of the model's full-precision weights.
  it.each([
    ["The cat sits outside", "The dog plays in the garden", 0.284],
    ["The new movie is awesome", "The new movie is so great", 0.894],
    ["A man is playing guitar", "A woman watches TV", -0.033],
  ])("finds %j as near to %j as the full model does", async (one, other, expected) => {
    expect(Math.abs((await likeness(one, other)) - expected)).toBeLessThan(0.03);
  });

  it("gives a text the same vector in any company", async () => {
    const [alone] = await embed("Review my pull request");
    // The model ignores case and the cache does not, so this one is computed afresh.
    const [, among] = await embed("harbour ".repeat(200), "review my pull request", "x");
    expect(among).toEqual(alone);
    expect(alone).toHaveLength(384);
  });

  it("reads 256 tokens and no more", async () => {
    const after = (count: number) => ["cat", "bank"].map((last) => "word ".repeat(count) + last);
    const [a, b, c, d] = await embed(...after(253), ...after(254));
    expect(a).not.toEqual(b);
    expect(c).toEqual(d);
  });

  it("embeds any text at unit length", async () => {
    for (const vector of await embed("", "审查代码", "🚀", "\ud800\0", "x".repeat(1_000_000))) {
      expect(Math.hypot(...vector)).toBeCloseTo(1, 5);
    }
  });
});
