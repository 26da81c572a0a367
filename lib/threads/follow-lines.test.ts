import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contentOf } from "@/lib/formats/agent-content";
import { followLines } from "./follow-lines";
import { anchorToLines } from "./make-anchor";

const fileOf = (text: string) => ({ path: "a.md", text, encoding: "utf-8" as const });

function follow(before: string, from: number, to: number, after: string) {
  const file = fileOf(before);
  const anchor = anchorToLines(contentOf(file, "claude"), file, { from, to });
  return followLines(anchor, fileOf(after));
}

/** Lines are parted by `|`, and `»` marks those that the thread is on. */
function expectToFollow(before: string, after: string): void {
  const marked = (text: string) =>
    text.split("|").flatMap((line, index) => (line.startsWith("»") ? index + 1 : []));
  const plain = (text: string) => text.replaceAll("»", "").replaceAll("|", "\n");
  const [old, now] = [marked(before), marked(after)];
  expect(follow(plain(before), old[0], old.at(-1), plain(after))).toEqual(
    now.length > 0 ? { from: now[0], to: now.at(-1) } : null,
  );
}

describe("a thread follows", () => {
  it.each([
    ["lines added above it", "one|»two|three", "zero|one|»two|three"],
    ["a line that moved", "»Give times in UTC.|b|c|d", "b|c|d|»Give times in UTC."],
    ["a line that moved to another section", "# A|»Be brief.|x|# B|y", "# A|x|# B|y|»Be brief."],
    ["an edited line", "a|»You read tide tables.|b", "new|a|»You read the tide charts.|b"],
    ["a new value", "name: a|»tools: Read|color: red", "name: a|»tools: Bash, Write|color: red"],
    [
      "an edit beside a new line",
      "a|»Give times in UTC.|b",
      "a|Be kind.|»Give all times in UTC.|b",
    ],
    ["an edit in Chinese", "甲|»你负责审核每一张发票。|乙", "甲|»你负责仔细审核所有发票。|乙"],
    ["the second of two equal lines", "a|- x|b|»- x|c", "- x|a|- x|b|»- x|c"],
    ["the original of a copied line", "a|»Be brief.|b", "Be brief.|z|a|»Be brief.|b"],
    ["a range that gained a line", "a|»b|»c|d", "a|»b|»new|»c|d"],
    ["a range that lost one of three", "a|»b|»c|»d|e", "a|»b|»c|e"],
    ["a blank line", "a|»|b||c", "z||a|»|b||c"],
    ["a renamed section", "t|# A|»- x|a|# B|- x", "t|# Other|»- x|a|# B|- x"],
    ["a change of indentation", "a:|»  - b|c", "a:|»    - b|c"],
    [
      "a member that changed places with its twin",
      "- id: a|  role: x|»  model: m|- id: b|  role: x|  model: m|end",
      "- id: b|  role: x|  model: m|- id: a|  role: x|»  model: m|end",
    ],
    [
      "a member that moved and was edited",
      "- id: a|  role: x|»  model: opus|- id: b|  role: x|  model: haiku|end",
      "- id: b|  role: x|  model: opus|- id: a|  role: x|»  model: haiku|end",
    ],
  ])("%s", (_, before, after) => expectToFollow(before, after));

  it("a change from LF to CRLF", () => {
    expect(follow("a\nb\nc\n", 2, 3, "z\r\na\r\nb\r\nc\r\n")).toEqual({ from: 3, to: 4 });
  });
});

describe("a thread is outdated by", () => {
  it.each([
    ["its line being deleted", "a|»b|c", "a|c"],
    ["other words in its place", "a|»You read tide tables.|c", "a|Never guess a price.|c"],
    ["its line being deleted while a twin stays", "a|- x|b|»- x|c", "a|- x|b|c"],
    ["most of its range being deleted", "a|»b|»c|»d|e", "a|b|e"],
    ["an emptied file", "a|»b", ""],
    [
      "a deletion beside an edit of a similar line",
      "a|»Step 1: read the invoice|Step 2: read the contract|b",
      "a|Step 1: read the contract twice|b",
    ],
    [
      "its member leaving a twin behind",
      "- id: a|  model: m|- id: b|»  model: m|- id: c|  x: y",
      "- id: a|  model: m|- id: c|  x: y",
    ],
    [
      "another member taking its member's place",
      "top:|- id: a|  role: Checker|»  model: m|end",
      "top:|- id: z|  role: Payer|  model: m|end",
    ],
  ])("%s", (_, before, after) => expectToFollow(before, after));
});

describe("through any edits of a text of look-alike sections", () => {
  const COMMON = ["model: sonnet", "- Read", "Keep answers short.", "", "timeout = 30"];
  const STYLES = [
    { head: (name) => `## ${name}`, indent: "" },
    { head: (name) => `- id: ${name}`, indent: "  " },
  ];
  const EDITS = ["insert", "delete", "reword", "move", "reorder", "drop", "copy"] as const;

  /** Each line is an object, so the test knows where it went whatever it says. */
  function play({ style, bodies, edits, pick, lineEnd }) {
    let count = 0;
    const words = () => [1, 2, 3, 4, 5, 6, 7, 8].map(() => `word${count++}`).join(" ");
    const section = (texts) => ({
      head: style.head(`part-${count++}`),
      lines: texts.map((text) => ({ text: text ?? words(), isOwn: text === null })),
    });
    const sections = bodies.map(section);
    const flat = () => sections.flatMap(({ head, lines }) => [{ head }, ...lines]);
    const text = () => flat().map((line) => line.head ?? style.indent + line.text);
    const choices = flat().filter((line) => line.text);
    fc.pre(choices.length > 0);
    const line = choices[pick % choices.length];
    const [before, from, said] = [text().join("\n"), flat().indexOf(line) + 1, line.text];
    const home = sections.find(({ lines }) => lines.includes(line));
    const homeBefore = JSON.stringify(home);

    for (const [edit, a, b, c] of edits) {
      const [index, other] = [a % sections.length, sections[c % sections.length]];
      const { lines } = sections[index];
      const at = b % Math.max(1, lines.length);
      if (edit === "insert") lines.splice(at, 0, { text: words(), isOwn: true });
      if (edit === "delete") lines.splice(at, 1);
      if (edit === "reword" && lines[at]?.isOwn) lines[at].text += " too";
      if (edit === "move" && lines[at]?.isOwn) other.lines.splice(c % 5, 0, ...lines.splice(at, 1));
      if (edit === "reorder") sections.splice(c % sections.length, 0, ...sections.splice(index, 1));
      if (edit === "drop" && sections.length > 1) sections.splice(index, 1);
      if (edit === "copy") {
        const texts = lines.map(({ text, isOwn }) => (isOwn ? null : text));
        sections.splice(c % sections.length, 0, section([null, ...texts]));
      }
    }
    // Deleting the only such line and writing it elsewhere is a move, to anyone who reads the texts.
    const holders = (lines) => lines.filter(({ text }) => text === said);
    const [heir, ...rivals] = holders(flat());
    const isOnly = holders(choices).length === 1 && rivals.length === 0;
    const successor = isOnly && !flat().includes(line) ? heir : line;
    return {
      found: follow(before, from, from, text().join(lineEnd))?.from ?? null,
      truth: flat().indexOf(successor) + 1 || null,
      mustBeFound:
        successor === line &&
        (line.isOwn ? line.text === said : JSON.stringify(home) === homeBefore),
    };
  }

  const body = fc.shuffledSubarray([...COMMON, null, null]).map((rest) => [null, ...rest]);
  const story = fc.record({
    style: fc.constantFrom(...STYLES),
    bodies: fc.array(body, { minLength: 2, maxLength: 6 }),
    edits: fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(99), fc.nat(99), fc.nat(99))),
    pick: fc.nat(99),
    lineEnd: fc.constantFrom("\n", "\r\n"),
  });

  it("a thread is on its own line or outdated, and is found whenever it was left alone", () => {
    const property = fc.property(story, (told) => {
      const { found, truth, mustBeFound } = play(told);
      expect(mustBeFound ? [truth] : [truth, null]).toContain(found);
    });
    fc.assert(property, { seed: 20261225, numRuns: 5_000 });
  });
});
