const NAMED: Record<string, string> = { '"': "quot", "<": "lt", ">": "gt", "&": "amp" };

const SPECIAL = new RegExp(
  [
    // Mermaid's own syntax, HTML, Markdown and TeX, and the marks in which it hides entities.
    /["#$%&*:;<>@[\\\]`{|}~°¶]/,
    /(?<![a-z\d])_|_(?![a-z\d])/,
    // These would open a Markdown list, underline a heading or make a link.
    /^[-+=]|[.)](?<=^\d+.)|(?<=www)\./,
    // `direction LR` is taken for a statement wherever it stands in a line.
    /(?<=direction) /,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

/** Lines of a person's text as one Mermaid label, which shows them as they were written. */
export function label(...texts: string[]): string {
  return texts
    .flatMap((text) => text.split(/[\r\n]/))
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, " ").trim())
    .filter((line) => line !== "")
    .map((line) => line.replace(SPECIAL, (mark) => `#${NAMED[mark] ?? mark.charCodeAt(0)};`))
    .join("<br>");
}
