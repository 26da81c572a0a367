import fc from "fast-check";
import { expect, it } from "vitest";
import { renderBlocks } from "./render-markdown";

const ELEMENTS = "p|h3|ul|ol|li|blockquote|pre|code|em|strong|s|a|hr|br|table|thead|tbody|tr|th|td";
const ATTRIBUTES = [
  'href="(?:https?|mailto):[^"<>]*" target="_blank" rel="noreferrer noopener"',
  '(?:title|class|start|data-level)="[^"<>]*"',
  'style="text-align:\\w+"',
].join("|");
const HARMLESS_TAG = new RegExp(`</?(?:${ELEMENTS})(?: (?:${ATTRIBUTES}))*>`, "gi");

const address = fc.constantFrom(
  "javascript:alert(1)",
  " JaVaScRiPt:alert(1)",
  "java&#115;cript:alert(1)",
  "java&#9;script:alert(1)",
  "data:text/html,<b>",
  "data:image/png;base64,AAAA",
  "//pictures.example/a.png",
  'https://pictures.example/"onclick="alert(1)',
);

const fragment = fc.oneof(
  address.chain((to) =>
    fc.constantFrom(
      `[a](${to})`,
      `[a](<${to}> "t")`,
      `![<b>"](${to})`,
      `<${to}>`,
      `\n\n[r]: ${to}\n\n[r] ![r]`,
      `<img src="${to}">`,
    ),
  ),
  fc.constantFrom(
    "<script>alert(1)</script>",
    '\n```"><b x="\n',
    "\n|a|\n|:-:|\n|",
    "<!--",
    "&lt;b&gt;",
  ),
  fc.constantFrom("\n", "\n\n", "# ", "> ", "- ", "2. ", "`", "*", "[", "](", ")", '"', "\\"),
);

it("gives one piece of HTML for each top-level block", () => {
  expect(
    renderBlocks("# Tides\n\n- a\n  - b\n\nSee [this][r].\n\n[r]: https://tides.example").map(
      (html) => html.replaceAll("\n", ""),
    ),
  ).toEqual([
    '<h3 data-level="1">Tides</h3>',
    "<ul><li>a<ul><li>b</li></ul></li></ul>",
    '<p>See <a href="https://tides.example" target="_blank" rel="noreferrer noopener">this</a>.</p>',
  ]);
});

it("shows raw HTML as text, and an image by its name", () => {
  expect(renderBlocks("<b>bold</b> ![chart](chart.png)")).toEqual([
    '<p>&lt;b&gt;bold&lt;/b&gt; <code title="chart.png">image: chart</code></p>\n',
  ]);
});

it("writes no markup but harmless tags and web or mail links, whatever the text", () => {
  const property = fc.property(fc.array(fragment), (fragments) => {
    const html = renderBlocks(fragments.join("")).join("");
    expect(html.replace(HARMLESS_TAG, "")).not.toMatch(/[<>]/);
  });
  fc.assert(property, { seed: 20261225, numRuns: 2_000 });
});

it("renders by sections exactly as it would render the whole", () => {
  const line = fc.constantFrom(
    "",
    "",
    "# a",
    "## b",
    "```",
    "~~~",
    "- c",
    "  ```",
    "> d",
    "    e",
    "f",
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 30 }), (lines) => {
      const text = `${lines.join("\n")}\n`;
      // An unused link definition makes it parse the text in one piece.
      expect(renderBlocks(text)).toEqual(renderBlocks(`[x]: /y\n\n${text}`));
    }),
    { seed: 7, numRuns: 1_000 },
  );
});

const stairs = (levels: number) =>
  Array.from({ length: levels }, (_, at) => `${"  ".repeat(at)}- step ${at + 1}\n`).join("");

it("shows all of a list of 64 levels, and what follows it", () => {
  const html = renderBlocks(`${stairs(64)}\nAfter.`).join("");
  expect(html).toContain("<li>step 64</li>");
  expect(html).toContain("<p>After.</p>");
});

it.each([stairs(65), `${">".repeat(5000)} step 65\n`])(
  "names the limit where Markdown nests deeper, and hides none of the text",
  (deep) => {
    const html = renderBlocks(`# Before\n\n${deep}\n<b>After.`).join("");
    expect(html).toMatch(/Before<\/h3>.*more than 64 levels.*code fence.*step 65.*&lt;b&gt;After/s);
  },
);
