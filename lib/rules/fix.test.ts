import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { FORMAT_IDS } from "@/lib/formats/format-id";
import { ENCODINGS } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { type Sample, sampleContent, textOf } from "@/test/rule-table";
import { checkContent } from "./check";
import { applyFix, fixAll } from "./fix";

const SEEDED = { seed: 20_261, numRuns: 300 };

const joined = (pieces: string[], separator: string, maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((chosen) => chosen.join(separator));

const description = joined(
  [
    "trees",
    "fruit: pears",
    "#4",
    "---",
    '"ripe"',
    "it's",
    "[EU]",
    "C:\\new",
    "果园",
    "Examples:\nuser: hi\nassistant: yes",
  ],
  " ",
  4,
).map((rest) => `Waters ${rest}`.trim());

/** Faults in how an agent is written down. Mending them must leave the agent as it is. */
const LAYOUT_KEYS = [
  "tools: Read, Grep",
  "model: haiku",
  "model:haiku",
  "# --- notes",
  "owner: a --- b",
  "skills:\n\t- soil",
  "note: @farm",
];
/** Faults whose mending is meant to change the agent. */
const MEANING_KEYS = [
  "allowed-tools: Read",
  "Tools: grep",
  "color: Green",
  "max_turns: 2",
  "model: inherit",
  "mode: Sub-Agent",
  "n\u200Bote: -\u200B--",
];

function awkward(keys: string[]): fc.Arbitrary<AgentContent> {
  return fc
    .record({
      format: fc.constantFrom(...FORMAT_IDS),
      encoding: fc.constantFrom(...ENCODINGS),
      before: fc.constantFrom("", "", "\n", "<!-- a --- b -->\n"),
      lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
      description,
      keys: joined(keys, "\n", 3),
    })
    .map(({ before, lineEnd, ...sample }) =>
      sampleContent({ ...sample, text: (before + textOf(sample)).replaceAll("\n", lineEnd) }),
    );
}

const noise = fc
  .record({
    format: fc.constantFrom(...FORMAT_IDS),
    pieces: fc.array(
      fc.oneof(
        fc.constantFrom(
          "---\n",
          "\n",
          "\r",
          ": ",
          "name",
          "tools",
          "permission",
          "description",
          "__proto__",
          "constructor",
          "[",
          "{",
          '"',
          " #",
          "*a",
          "&a ",
          " = ",
        ),
        fc.string({ unit: "binary", maxLength: 4 }),
      ),
      { maxLength: 20 },
    ),
  })
  .map(({ format, pieces }) =>
    sampleContent({ format, text: textOf({ format, keys: pieces.join("") }) }),
  );

describe("fixing all that is safe", () => {
  it.each<[string, Sample]>([
    ["a byte-order mark", { encoding: "utf-8-bom" }],
    [
      "unindented examples",
      {
        description: "Waters trees. Examples:\nuser: row 4\nassistant: Done.",
        keys: "tools: Read",
      },
    ],
    ["dashes", { description: "Waters trees --- never lawns", keys: "tools: Read" }],
    ["a hash", { description: "Waters the trees in row #4 daily" }],
    ["a skill's key", { keys: "allowed-tools: Read" }],
    ["a blank first line", { text: `\n${textOf()}` }],
    [
      "several at once",
      {
        encoding: "utf-16le-bom",
        text: `\n${textOf({ description: "Waters: rows #4 --- #9 daily", keys: "Tools: read" })}`,
      },
    ],
  ])("leaves no finding after %s", (_, sample) => {
    expect(checkContent(fixAll(sampleContent(sample)))).toEqual([]);
  });

  it("changes one line for a colon, and keeps CRLF", () => {
    const crlf = (description: string) =>
      textOf({ description, keys: "tools: Read" }).replaceAll("\n", "\r\n");
    const fixed = fixAll(sampleContent({ text: crlf("Waters fruit: apples.") }));
    expect(fixed.files[0].text).toBe(crlf('"Waters fruit: apples."'));
  });

  it("leaves alone what is unsafe or turned off", () => {
    const content = sampleContent({
      name: "Orchard",
      keys: "tools: Read, Gerp",
      encoding: "utf-8-bom",
    });
    expect(fixAll(content, { settings: { "byte-order-mark": "off" } })).toBe(content);
  });

  it("does nothing the second time", () => {
    fc.assert(
      fc.property(fc.oneof(awkward([...LAYOUT_KEYS, ...MEANING_KEYS]), noise), (content) => {
        const once = fixAll(content);
        expect(fixAll(once)).toEqual(once);
      }),
      SEEDED,
    );
  });

  it("keeps the agent that the author meant", () => {
    // A host's own spelling of the tools may change shape. What it grants may not.
    const meant = (content: AgentContent) => {
      const { hosts, ...agent } = readContent(content).agent;
      return { ...agent, own: { ...hosts[content.format], tools: null } };
    };
    fc.assert(
      fc.property(awkward(LAYOUT_KEYS), (content) => {
        // OpenCode's own rule about models is not one about layout.
        expect(meant(fixAll(content, { settings: { "opencode-model": "off" } }))).toEqual(
          meant(content),
        );
      }),
      SEEDED,
    );
  });

  it("leaves no dashes inside the frontmatter", () => {
    fc.assert(
      fc.property(awkward(LAYOUT_KEYS), (content) => {
        const { failure, irregularities } = readContent(fixAll(content));
        fc.pre(!failure && content.format !== "muster");
        expect(irregularities.map(({ kind }) => kind)).not.toContain("dashes-in-frontmatter");
      }),
      SEEDED,
    );
  });
});

describe("any input", () => {
  it("is checked under every profile, and takes every fix, without throwing", () => {
    fc.assert(
      fc.property(noise, (content) => {
        for (const { fix, start } of checkContent(content, { profiles: FORMAT_IDS })) {
          expect(start.column).toBeGreaterThan(0);
          if (fix) applyFix(content, fix);
        }
      }),
      SEEDED,
    );
  });

  // Quadratic work on two million characters would run for hours, so finishing is the proof.
  it.each([
    " ",
    "a",
    "`",
    "[",
    "{{",
    "\u200B",
    "\u202E",
    "\n",
    "sk-",
    "token=",
    "://a:",
    "TODO: x\n",
    "read-only ",
    "Use Read, ",
    "You are [",
  ])("is checked to the end when it is %j repeated up to the size limit", (piece) => {
    const long = `x${piece.repeat(LIMITS.fileBytes / 2 / piece.length)}x`;
    const sample = { description: JSON.stringify(long), prompt: long, keys: "tools: Write" };
    const rules = checkContent(sampleContent(sample)).map((finding) => finding.rule);
    expect(rules).toContain("description-length");
  });
});
