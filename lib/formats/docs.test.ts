import fs from "node:fs";
import { expect, it } from "vitest";
import { contentFrom } from "@/test/definition";
import { readContent } from "./agent-content";
import { FORMATS } from "./formats";
import { TOOL_TABLE, toHostTool } from "./translate/tool-table";

const page = fs.readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8");
const ALWAYS_HELD = ["name", "description", "prompt", "hosts"];

it.each(Object.values(FORMATS))("the support table is right about $id", (format) => {
  const path = `${format.folder}/${format.scansSubfolders ? "**/" : ""}<name>${format.suffix}`;
  const fields = format.holds.filter((field) => !ALWAYS_HELD.includes(field)).join(", ");
  const holds = format.id === "muster" ? "everything" : fields || "nothing";
  expect(page).toContain(`| \`${format.id}\` | \`${path}\` | ${holds} |`);
});

it("the table of tools is the one that translates", () => {
  for (const tool of [...TOOL_TABLE.map((row) => row.tool), "mcp__port__list"]) {
    const names = (["opencode", "gemini", "copilot"] as const).map(
      (host) => toHostTool(host, tool).join(", ") || "none",
    );
    expect(page).toContain(`| ${[tool, ...names].join(" | ")} |`);
  }
});

it("the example of Muster's own format reads", () => {
  const example = /```yaml\n(.*?)```/s.exec(page)?.[1] ?? "";
  expect(readContent(contentFrom(example, "muster"))).toMatchObject({
    agent: { name: "tide-reader" },
    failure: null,
  });
});
