import MarkdownIt, { type Token } from "markdown-it";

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

/** The last text's blocks by their source. A keystroke changes one of them. */
let rendered = { references: "", blocks: new Map<string, string>() };

/** Safe HTML for each top-level block. Only a block that is new since the last call is rendered. */
export function renderBlocks(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/);
  const found: { references?: Record<string, { title: string; href: string }> } = {};
  const tokens: Token[] = [];
  markdown.block.parse(lines.join("\n"), markdown, found, tokens);

  const references = JSON.stringify(found);
  const earlier = rendered.references === references ? rendered.blocks : null;
  rendered = { references, blocks: new Map() };
  return tokens.flatMap(({ level, map }) => {
    if (level > 0 || !map) return [];
    const source = lines.slice(...map).join("\n");
    const html = earlier?.get(source) ?? markdown.render(source, found);
    rendered.blocks.set(source, html);
    return html || [];
  });
}
