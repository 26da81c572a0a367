import MarkdownIt from "markdown-it";
import { findDeepLine, TOO_DEEP } from "@/lib/formats/markdown-nesting";
import { LIMITS } from "@/lib/limits";

const SAFE_LINK = /^(https?:|mailto:)/i;

/** The parser drops what lies deeper. It counts a list and its item as a level each. */
const BLOCK_LEVELS = 2 * LIMITS.nesting + 1;
/** Each `[` is searched this deep for a link, and stays text beyond it. */
const INLINE_LEVELS = 16;

// Raw HTML stays text, so all that reaches the page is markup that the renderer itself wrote.
const markdown = new MarkdownIt({ html: false, linkify: false });
const { escapeHtml } = markdown.utils;
const { rules } = markdown.renderer;

// The parser has one setting for both.
markdown.core.ruler.before("block", "block_levels", () => {
  markdown.set({ maxNesting: BLOCK_LEVELS });
});
markdown.core.ruler.before("inline", "inline_levels", () => {
  markdown.set({ maxNesting: INLINE_LEVELS });
});

// A relative link means a file beside the agent, and here would point into the studio.
rules.link_open = (tokens, index) => {
  const href = String(tokens[index]?.attrGet("href") ?? "");
  return SAFE_LINK.test(href)
    ? `<a href="${escapeHtml(href)}" target="_blank" rel="noreferrer noopener">`
    : `<a title="${escapeHtml(href)}">`;
};

// Loading an image would tell its host who is reading.
rules.image = (tokens, index) => {
  const image = tokens[index];
  const source = escapeHtml(String(image?.attrGet("src") ?? ""));
  return `<code title="${source}">image: ${escapeHtml(image?.content || "untitled")}</code>`;
};

// All one level, below the page's own headings, however the author numbered them.
rules.heading_open = (tokens, index) => `<h3 data-level="${tokens[index]?.tag.slice(1)}">`;
rules.heading_close = () => "</h3>";

/** A heading after a blank line ends whatever block came before it, unless that is an open fence. */
const BEFORE_HEADING = /(?<=\n\n)(?=#{1,6} )/;
const PROBE_HEADING = "# probe";
const MOST_SWALLOWED = 100;

/** The last text's sections by their source. A keystroke changes one of them. */
let rendered = new Map<string, string[]>();

/** Safe HTML for each top-level block. From a line that nests too deep, the text is shown as typed. */
export function renderBlocks(text: string): string[] {
  const deep = findDeepLine(text);
  if (!deep) return renderSections(text);
  const notice = `**The rest is shown as typed, because it ${TOO_DEEP.cause}.** ${TOO_DEEP.remedy}`;
  return [
    ...renderSections(text.slice(0, deep.start)),
    ...blocksOf(notice),
    `<pre><code>${escapeHtml(text.slice(deep.start))}</code></pre>`,
  ];
}

/** Only a section that is new since the last call is parsed. */
function renderSections(text: string): string[] {
  // A link's definition holds for the whole text.
  const sections = text.includes("]:") ? [text] : text.split(BEFORE_HEADING);
  const earlier = rendered;
  rendered = new Map();
  const blocks: string[][] = [];
  let source = "";
  let swallowed = 0;
  for (const [index, section] of sections.entries()) {
    source += section;
    const isLast = index === sections.length - 1;
    const key = isLast ? source : source + PROBE_HEADING;
    const own = earlier.get(key) ?? blocksOf(key);
    rendered.set(key, own);
    if (!isLast && !own.at(-1)?.startsWith("<h3")) {
      // The probe fell inside a fence. One that swallows many headings is not tried at each.
      if (++swallowed > MOST_SWALLOWED) return blocksOf(text);
      continue;
    }
    blocks.push(isLast ? own : own.slice(0, -1));
    source = "";
  }
  return blocks.flat();
}

function blocksOf(source: string): string[] {
  const references = {};
  const tokens = markdown.parse(source, references);
  const blocks: string[] = [];
  let start = 0;
  for (const [index, { level, nesting }] of tokens.entries()) {
    if (level > 0 || nesting === 1) continue;
    blocks.push(
      markdown.renderer.render(tokens.slice(start, index + 1), markdown.options, references),
    );
    start = index + 1;
  }
  return blocks;
}
