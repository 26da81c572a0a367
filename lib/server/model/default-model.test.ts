import { expect, it, vi } from "vitest";

const loaded = vi.hoisted((): string[] => []);
vi.mock("@ai-sdk/anthropic", () => ({ order: loaded.push("anthropic") }));
vi.mock("@ai-sdk/openai", () => ({ order: loaded.push("openai") }));
vi.mock("@ai-sdk/openai-compatible", () => ({ order: loaded.push("compatible") }));

it("loads no provider until a model is called, so that commands start quickly", async () => {
  await Promise.all([import("./default-model"), import("./ask-for")]);
  expect(loaded).toEqual([]);
});
