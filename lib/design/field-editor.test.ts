import { expect, it } from "vitest";
import { contentOf, readContent } from "@/lib/formats/agent-content";
import { fieldEditor } from "./field-editor";

const TEXT =
  "---\nname: tides\ndescription: Plans sailings.\ntools: [read_many_files, read_file]\n---\n\nRow.\n";
const original = contentOf(
  { path: ".gemini/agents/tides.md", text: TEXT, encoding: "utf-8" },
  "gemini",
);
const after = (...changes) => changes.reduce(fieldEditor(), original);

it("gives the same bytes once a change is taken back", () => {
  const { tools } = readContent(original).agent;
  expect(after({ name: "" }, { name: "tides" })).toEqual(original);
  expect(after({ prompt: "" }, { prompt: "Row." })).toEqual(original);
  expect(after({ tools: { allow: null, deny: [] } }, { tools })).toEqual(original);
});

it("keeps no quotes that only a half-typed value needed, and keeps changes to other fields", () => {
  const { files } = after(
    { name: "moon" },
    { description: "Plans:" },
    { description: "Plans it." },
  );
  expect(files[0].text).toBe(TEXT.replace("tides", "moon").replace("sailings", "it"));
});
