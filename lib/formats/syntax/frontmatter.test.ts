import { describe, expect, it } from "vitest";
import { positionAt } from "@/lib/text/span";
import { contentFrom, withFrontmatter } from "@/test/definition";
import { readContent } from "../agent-content";

const read = (text: string) => readContent(contentFrom(text));
const kinds = (text: string) => read(text).irregularities.map(({ kind }) => kind);
const CLEAN = withFrontmatter("name: tides", "description: Plans sailings.", "tools: Read, Grep");

describe("the same agent, saved another way", () => {
  it.each([
    ["CRLF", CLEAN.replaceAll("\n", "\r\n"), []],
    ["CR", CLEAN.replaceAll("\n", "\r"), []],
    ["mixed line ends", CLEAN.replace("\n", "\r\n").replace("sailings.\n", "sailings.\r"), []],
    ["no final line break", CLEAN.trimEnd(), []],
    ["spaces after the fences", CLEAN.replaceAll("---", "--- \t"), []],
    ["tabs after the colons", CLEAN.replaceAll(": ", ":\t"), []],
    ["comments", CLEAN.replace("name:", "# who\nname:").replace("Grep", "Grep # safe"), []],
    ["indented keys", CLEAN.replace(/^(?=\w+:)/gm, "  "), []],
    ["quoted keys", CLEAN.replace(/^(\w+):/gm, '"$1":'), []],
    ["a blank first line", `\n${CLEAN}`, ["text-before-frontmatter"]],
    ["a comment above", `<!-- ours -->\n${CLEAN}`, ["text-before-frontmatter"]],
    ["a non-breaking space", CLEAN.replace("tools: ", "tools:\u00a0"), ["invalid-value"]],
    ["no space after a colon", CLEAN.replace("tools: ", "tools:"), ["invalid-value"]],
    ["a full-width colon", CLEAN.replace("tools: ", "tools："), ["invalid-value"]],
    ["one key out of line", CLEAN.replace("tools:", "  tools:"), ["invalid-value"]],
    ["a list under tabs", CLEAN.replace(" Read, Grep", "\n\t- Read\n\t- Grep"), ["invalid-value"]],
    ["a key twice", CLEAN.replace("name:", "tools: Bash\nname:"), ["duplicate-key"]],
  ])("reads the same with %s", (_, text, irregularities) => {
    expect(read(text)).toMatchObject({ agent: read(CLEAN).agent, failure: null });
    expect(kinds(text)).toEqual(irregularities);
  });
});

describe("a description", () => {
  it.each([
    ["Covers: neaps, springs.", "Covers: neaps, springs.", ["unquoted-colon"]],
    ["Posts to #harbour daily", "Posts to #harbour daily", ["unquoted-hash"]],
    ["Counts the # of berths", "Counts the # of berths", ["unquoted-hash"]],
    ["Plans sailings. # shorten", "Plans sailings.", []],
    ["Tides --- not weather", "Tides --- not weather", ["dashes-in-frontmatter"]],
    [
      "Such as:\nuser: When?\nassistant: At six.",
      "Such as:\nuser: When?\nassistant: At six.",
      ["unindented-continuation"],
    ],
    [
      "See <example>\nwhen: dawn\n</example>",
      "See <example>\nwhen: dawn\n</example>",
      ["unindented-continuation"],
    ],
    ["Plans\n\nsailings.", "Plans\n\nsailings.", ["unindented-continuation"]],
    ["Plans\n  sailings.", "Plans sailings.", []],
    ["\n  Use when: tides turn", "Use when: tides turn", ["unquoted-colon"]],
    [">\n  Plans\n  sailings.", "Plans sailings.", []],
    ["|\n  One\n  # two\n  tools: none", "One\n# two\ntools: none", []],
    ["|\nOne\nTwo", "One\nTwo", ["unindented-continuation"]],
    ['"Says "ahoy" twice"', 'Says "ahoy" twice', ["invalid-value"]],
    ['"Ahoy" is its word', '"Ahoy" is its word', ["invalid-value"]],
    ['"Never closed', "Never closed", ["invalid-value"]],
    ["'The ship's log'", "The ship's log", ["invalid-value"]],
    ['"Reads C:\\users"', "Reads C:\\users", ["invalid-value"]],
    ["[UK] tide tables", "[UK] tide tables", ["invalid-value"]],
    ["**Always** for tides", "**Always** for tides", ["invalid-value"]],
    ["!important for tides", "!important for tides", ["invalid-value"]],
    ["007", "007", ["invalid-value"]],
    ["规划航行：潮汐", "规划航行：潮汐", []],
  ])(
    "written as %j is read as it was meant, with the tools after it",
    (written, meant, irregularities) => {
      const text = withFrontmatter("name: tides", `description: ${written}`, "tools: Read");
      expect(read(text)).toMatchObject({
        agent: { description: meant, tools: { allow: ["Read"] } },
        failure: null,
      });
      expect(kinds(text)).toEqual(irregularities);
    },
  );

  it("points at what the host would cut", () => {
    const text = withFrontmatter("description: Posts to #harbour daily");
    expect(read(text).irregularities.map(({ span }) => text.slice(span.start, span.end))).toEqual([
      "#harbour daily",
    ]);
  });
});

describe("tools", () => {
  it.each([
    ["tools: Agent(a, b), Read", ["Agent(a, b)", "Read"]],
    ["tools: [Agent(a, b), Bash(git diff:*)]", ["Agent(a, b)", "Bash(git diff:*)"]],
    ["tools: Read Grep", ["Read", "Grep"]],
    ["tools: Read,\n  Grep", ["Read", "Grep"]],
    ['tools: "Read", "Grep"', ["Read", "Grep"]],
    ["tools:\n- Read # safe\n- Grep", ["Read", "Grep"]],
    ['tools: [\n  "Read",\n]', ["Read"]],
    ["tools:\n  Read: true\n  Bash: false", ["Read"]],
    ["base: &safe [Read]\ntools: *safe", ["Read"]],
    ["tools:", []],
    ["tools: []", []],
    ["tools: *", null],
    ["allowed-tools: Read", null],
  ])("written as %j are %j", (lines, allow) => {
    expect(read(withFrontmatter("name: tides", lines))).toMatchObject({
      agent: { tools: { allow } },
      failure: null,
    });
  });
});

describe("other keys", () => {
  it("are kept under the host's name, without their comments", () => {
    const { agent } = read(
      withFrontmatter(
        "description: Plans.",
        "user: ines # ask her",
        "color: #1a2b3c",
        "maxTurns: 3",
      ),
    );
    expect(agent).toMatchObject({
      color: "#1a2b3c",
      hosts: { claude: { user: "ines", maxTurns: 3 } },
    });
  });

  it("cannot reach a prototype", () => {
    const { claude = {} } = read(withFrontmatter("__proto__:", "  __proto__: { admin: true }"))
      .agent.hosts;
    expect(JSON.stringify(claude)).toBe('{"__proto__":{"__proto__":{"admin":true}}}');
    expect(Object.getPrototypeOf(claude)).toBe(Object.prototype);
  });
});

describe("a file that cannot be understood", () => {
  const numbered = (stem: string) => Array.from({ length: 501 }, (_, index) => stem + index);
  const laughs = [1, 2, 3].map(
    (level) => `l${level}: &l${level} [${Array(9).fill(`*l${level - 1}`)}]`,
  );
  it.each([
    ["", 1, "empty"],
    ["Just a prompt.\n", 1, "no frontmatter"],
    [`# Tides\n${CLEAN}`, 3, "not in frontmatter"],
    ["---\nname: tides\n\nYou read tide tables.\n", 1, "never closed"],
    ["---\ndescription: Plans.\n\nYou read tide tables.\n\n---\nMore.\n", 1, "never closed"],
    [withFrontmatter("name: tides", "tools: [Read"), 3, "`tools` cannot be read"],
    [withFrontmatter("description: Plans.", "tools = Read"), 3, "not `key: value`"],
    [withFrontmatter("name: tides", "<<<<<<< ours"), 3, "merge conflict"],
    [withFrontmatter("name: tides", "tools: 7"), 3, "not a list"],
    [withFrontmatter("name: [a, b]"), 2, "not text"],
    [withFrontmatter(`tools: ${numbered("Tool").join(", ")}`), 2, "limit of 500"],
    [withFrontmatter(...numbered("key").map((key) => `${key}: 1`)), 502, "limit of 500"],
    [withFrontmatter("tools: *safe"), 2, "no anchor"],
    [withFrontmatter("loop: &loop [*loop]"), 2, "contains itself"],
    [withFrontmatter("l0: &l0 x", ...laughs), 5, "100 aliases"],
    [withFrontmatter(`deep: ${"[".repeat(65)}${"]".repeat(65)}`), 2, "64 levels"],
    [withFrontmatter(`deep: ${"[".repeat(50_000)}`), 2, "64 levels"],
  ])("fails with its line and cause (%#)", (text, line, cause) => {
    const { failure } = read(text);
    expect(failure?.message).toContain(cause);
    expect(positionAt(text, failure?.span.start ?? 0).line).toBe(line);
  });
});
