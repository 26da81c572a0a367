import MarkdownIt from "markdown-it";

const SAFE_LINK = /^(https?:|mailto:)/i;

// Raw HTML stays text, so all that reaches the page is markup that the renderer itself wrote.
const markdown = new MarkdownIt({ html: false, linkify: false });
const { escapeHtml } = markdown.utils;
const { rules } = markdown.renderer;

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

/** Safe HTML for each top-level block, so that a keystroke replaces only the block it changed. */
export function renderBlocks(text: string): string[] {
  const references = {};
  const tokens = markdown.parse(text, references);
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
