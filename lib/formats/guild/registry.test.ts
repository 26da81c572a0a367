import { expect, it } from "vitest";
import { parse } from "yaml";
import { tideAgent } from "@/test/definition";
import { guildRegistry } from "./registry";

const enter = (registry: string | null, name: string, model: string) =>
  guildRegistry.update(registry, [
    { agent: tideAgent({ name, model }), path: `.guild/agents/${name}.md` },
  ]);

it("adds to a generated registry, and replaces a row that is there", () => {
  const registry = enter(enter(enter(null, "tides", "haiku"), "pilot", "sonnet"), "tides", "opus");
  expect(parse(registry ?? "").agents).toMatchObject([
    { id: "tides", file: ".guild/agents/tides.md", default_tier: "powerful" },
    { id: "pilot", default_tier: "mid" },
  ]);
});

it("fills an empty registry, and leaves one that a person wrote", () => {
  expect(enter("agents: []\n", "tides", "opus")).toContain("id: tides");
  expect(enter("agents:\n  - id: mine\n", "tides", "opus")).toBeNull();
});
