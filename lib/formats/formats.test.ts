import fc from "fast-check";
import { parse as parseToml } from "smol-toml";
import { describe, expect, it } from "vitest";
import { parse as parseYaml } from "yaml";
import type { Agent } from "@/lib/agent/agent";
import { arbitraryAgent, arbitraryPolicy, arbitraryText } from "@/test/arbitrary-agent";
import { contentFrom, tideAgent } from "@/test/definition";
import { changeContent, createContent, readContent } from "./agent-content";
import { contentSchema } from "./content";
import { discover } from "./discover";
import { detectFormat } from "./discover-agents";
import { FORMAT_IDS } from "./format-id";
import { FORMATS } from "./formats";
import { setFields } from "./set-fields";
import { tidyPrompt } from "./syntax/lines";
import { grantsSome } from "./translate/access";

const RUNS = { seed: 20261225, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) };

function comparable(agent: Agent): Agent {
  const { allow, deny } = agent.tools;
  return { ...agent, tools: { allow: allow?.toSorted() ?? null, deny: deny.toSorted() } };
}

describe.each(FORMAT_IDS)("for any agent, %s", (id) => {
  const format = FORMATS[id];

  it("reads back what it wrote, apart from the losses it reported", () => {
    const property = fc.property(arbitraryAgent, (agent) => {
      const { files, losses } = format.write(agent, "stem");
      const reading = format.read(files);
      expect(reading.failure).toBeNull();
      expect(reading.irregularities).toEqual([]);
      expect(detectFormat(files[0])).toBeTruthy();

      const lost = new Set([...losses.map(({ field }) => field), ...(format.index?.holds ?? [])]);
      for (const field of new Set([...setFields(agent), ...setFields(reading.agent)])) {
        if (field === "hosts" || lost.has(field)) continue;
        expect(comparable(reading.agent)[field], field).toEqual(comparable(agent)[field]);
      }
      for (const host of FORMAT_IDS) {
        for (const [key, value] of Object.entries(agent.hosts[host] ?? {})) {
          if (host === id || !lost.has(key))
            expect(reading.agent.hosts[host]?.[key]).toEqual(value);
        }
      }
    });
    fc.assert(property, RUNS);
  });

  it("writes what a strict parser reads as Muster does, inside the host's folder", () => {
    const property = fc.property(arbitraryAgent, (agent) => {
      const { files } = format.write(agent, "../stem");
      const [{ path, text }] = files;
      // Claude Code takes the first two runs of three hyphens for the fences, wherever they are.
      const header = format.syntax === "markdown" ? (text.split("---")[1] ?? "") : text;
      const strict = format.syntax === "toml" ? parseToml(header) : parseYaml(header);
      const { entries } = format.read(files);
      expect(Object.fromEntries(entries.map(({ key, value }) => [key, value]))).toEqual(strict);
      expect(path.slice(format.folder.length, -format.suffix.length)).toMatch(/^\/[\w-]+$/);
    });
    fc.assert(property, RUNS);
  });

  it("grants no new power to run commands or change files without reporting a widening", () => {
    const property = fc.property(arbitraryPolicy, (tools) => {
      const { files, losses } = format.write(tideAgent({ tools }), "stem");
      if (losses.some(({ widens }) => widens)) return;
      const written = format.read(files).agent.tools;
      for (const tool of ["Bash", "Write", "Edit"]) {
        // Write can already change every line of a file.
        const had = grantsSome(tools, tool) || (tool === "Edit" && grantsSome(tools, "Write"));
        if (grantsSome(written, tool)) expect(had, tool).toBe(true);
      }
    });
    fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 3 });
  });

  it("loses nothing as a draft, whether it is created so or changed into it", () => {
    const property = fc.property(arbitraryAgent, arbitraryAgent, (first, second) => {
      const created = createContent(first, id);
      const changed = changeContent(created, second);
      for (const [content, { hosts, ...fields }] of [
        [created, first],
        [changed, second],
      ] as const) {
        const { agent, failure } = readContent(
          contentSchema.parse(JSON.parse(JSON.stringify(content))),
        );
        expect(failure).toBeNull();
        expect({ ...agent, hosts }).toEqual({ ...fields, hosts });
        expect(agent.hosts).toMatchObject(hosts);
      }
    });
    fc.assert(property, RUNS);
  });

  it("puts any description and prompt into the text itself, whatever the line ends", () => {
    const [{ text }] = format.write(tideAgent({ prompt: "One.\n\nTwo." }), "stem").files;
    const lineEnd = fc.constantFrom("\n", "\r\n", "\r");
    const property = fc.property(
      arbitraryText,
      arbitraryText,
      lineEnd,
      (description, prompt, end) => {
        const { files } = contentFrom(text.replaceAll("\n", end), id);
        const edited = format.edit(files, { description, prompt });
        expect(format.read(edited)).toMatchObject({
          agent: { name: "tides", description, prompt: tidyPrompt(prompt) },
          irregularities: [],
          failure: null,
        });
      },
    );
    fc.assert(property, RUNS);
  });

  it("neither throws nor points outside the text, however a file is damaged", () => {
    const cut = fc.tuple(fc.nat(), fc.nat(6), arbitraryText);
    const property = fc.property(arbitraryAgent, fc.array(cut, { maxLength: 4 }), (agent, cuts) => {
      let [{ text }] = format.write(agent, "stem").files;
      for (const [place, length, insert] of cuts) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + insert + text.slice(at + length);
      }
      const content = contentFrom(text, id);
      const { entries, irregularities, failure, promptSpan } = readContent(content);
      const spans = [
        promptSpan,
        ...entries.flatMap(({ keySpan, valueSpan }) => [keySpan, valueSpan]),
        ...[...irregularities, ...(failure ? [failure] : [])].map(({ span }) => span),
      ];
      expect(
        spans.filter(({ start, end }) => start < 0 || start > end || end > text.length),
      ).toEqual([]);
      changeContent(content, agent);
    });
    fc.assert(property, RUNS);
  });
});

it("accounts for any bytes as found, skipped or refused", () => {
  const path = fc.constantFrom("a.md", "a.toml", "a.muster.yaml", ".claude/agents/a.md");
  const property = fc.property(path, fc.uint8Array({ maxLength: 60 }), (name, bytes) => {
    const { found, skipped, errors } = discover([{ path: name, bytes }]);
    expect(found.length + skipped.length + errors.length).toBe(1);
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 5 });
});
