import { diffLines } from "diff";
import { describe, expect, it } from "vitest";
import type { AgentChange } from "@/lib/agent/agent";
import { corpus, corpusFiles } from "@/test/corpus";
import { changeContent, contentOf, readContent } from "./agent-content";
import { convertContent } from "./convert";
import { discover } from "./discover";
import { encodeFile } from "./encoding";
import { FORMAT_IDS, type FormatId } from "./format-id";
import { planExport } from "./plan-export";

const FOLDERS: FormatId[] = ["claude", "opencode", "codex", "gemini", "copilot", "guild", "skill"];

/** Without the corpus's own folders in the path, which would give the format away. */
function load(folder: string) {
  const files = corpusFiles(folder).map(({ path, bytes }) => ({
    path: path.split("/").slice(2).join("/"),
    bytes,
  }));
  return { files, ...discover(files) };
}

describe.skipIf(!corpus)("real definitions", () => {
  describe.each(FOLDERS)("of %s", (format) => {
    const { files, found, errors } = load(format);

    it("are all recognised, and exported byte for byte to paths of their own", () => {
      expect(errors).toEqual([]);
      expect(found.map(({ content }) => content.format)).toEqual(files.map(() => format));
      const sources = found.map(({ path, content }) => ({ label: path, content }));
      const { items } = planExport(sources, format, { allowWider: false });
      expect(new Set(items.map((item) => item.files[0].path)).size).toBe(files.length);
      for (const [at, item] of items.entries()) {
        expect(
          Buffer.compare(encodeFile(item.files[0]), files[at]?.bytes ?? Buffer.of()),
          item.label,
        ).toBe(0);
      }
    });

    it("convert to every format as files that read without irregularity", () => {
      for (const { path, content } of found) {
        for (const to of FORMAT_IDS.filter((id) => id !== format)) {
          const { files: written, kept } = convertContent(content, to);
          const { agent, failure, irregularities } = readContent(contentOf(written[0], to));
          expect([failure, ...irregularities], `${path} as ${to}`).toEqual([null]);
          for (const field of ["name", "description", "prompt"] as const) {
            if (kept.includes(field)) expect(agent[field]).toBe(readContent(content).agent[field]);
          }
        }
      }
    });

    it("come back the same by way of Muster's own format", () => {
      for (const { path, content } of found) {
        const before = readContent(content).agent;
        const native = contentOf(convertContent(content, "muster").files[0], "muster");
        const { files: written, losses } = convertContent(native, format);
        const mended = losses.filter(({ field }) => field === "name" || field === "description");
        expect(losses, path).toEqual(mended);
        if (mended.length === 0)
          expect(readContent(contentOf(written[0], format)).agent, path).toEqual(before);
      }
    });
  });

  const changes: [string, AgentChange][] = [
    ["description", { description: 'Covers: "tides" #1 --- and more' }],
    ["description", { description: "Two\nlines" }],
    ["tools", { tools: { allow: ["Glob", "Bash(git log:*)", "Agent(a, b)"], deny: [] } }],
    ["tools", { tools: { allow: [], deny: [] } }],
    ["tools", { tools: { allow: null, deny: [] } }],
    ["color", { color: "purple" }],
    ["color", { color: null }],
  ];

  it.each(changes)("of Claude Code change only the lines of %s for %j", (key, change) => {
    for (const { path, content } of load("claude").found) {
      const edited = changeContent(content, change);
      expect(edited.sidecar).toEqual({});
      expect(readContent(edited).agent, path).toEqual({ ...readContent(content).agent, ...change });
      const touched = diffLines(content.files[0].text, edited.files[0].text).filter(
        (part) => part.added || part.removed,
      );
      expect(touched.length).toBeLessThanOrEqual(2);
      for (const { value } of touched)
        expect(value, path).toMatch(new RegExp(`^${key}:.*\\s*(?:\\n(?!\\w+:).*)*$`));
    }
  });
});
