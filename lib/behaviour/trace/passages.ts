const RULER = /^[\s|:]*-[\s|:-]*$/;
const ABBREVIATION = "(?<!\\b(?:e\\.g|i\\.e|approx|est|ca|vs|no|rs|inc|ltd|corp|co|mio|mrd|u\\.s))";
const SENTENCE_END = new RegExp(`(?<=${ABBREVIATION}[.!?;]) +|(?<=[。!?;])(?=[^\\s\\d])|\\n`, "i");

/** An answer as plain statements: its sentences, the cells of its tables, the fields of its JSON. */
export function passagesOf(text: string): string[] {
  const lines = withoutMarkup(text).split("\n");
  return tablesAsLines(lines)
    .map((line) => line.replace(/^[\s>#]*(?:[-*+•] +)?(?:\(?\d{1,2}(?:[.)] +|、)(?=\S))?/, ""))
    .join("\n")
    .replace(/(?<!\n)\n+(?=[=≈])/g, " ")
    .split(SENTENCE_END)
    .map((passage) => passage.trim())
    .filter((passage) => /[\p{L}\p{N}]/u.test(passage));
}

function withoutMarkup(text: string): string {
  return (
    text
      .replace(/[²³¹⁰⁴-⁹]/g, "")
      .normalize("NFKC")
      .replace(/[\u200b-\u200f\u2060\r]/g, "")
      .replace(/https?:\/\/[^\s)"]+|^ *(?:```|~~~).*|\[\^?\d{1,2}\](?!,)/gm, "")
      // LaTeX.
      .replace(/\{,\}/g, ",")
      .replace(/\\approx/g, "≈")
      .replace(/\\(?:times|cdot)/g, "×")
      .replace(/\\d?frac\{([^{}]*)\}\{([^{}]*)\}/g, "($1) / ($2)")
      .replace(/\\(?:text\w{0,2}|math\w{2,3}|boxed)\{([^{}]*)\}/g, "$1")
      .replace(/\\[,;! ]|\\n/g, " ")
      .replace(/\\[()[\]]|\$\$|\\(?=[$%*_])/g, "")
      // JSON, and tags that name what they hold.
      .replace(/,? ?"([^"\n]{1,80})" ?:\s*/g, (_, key: string) => `\n${spaced(key)}: `)
      .replace(/<\/?(?:b|i|em|strong|u|span|code|mark)>|<\/\w+>/g, "")
      .replace(/<(\w{1,60})>/g, (_, tag: string) => `\n${spaced(tag)}: `)
      .replace(/(?<! )\*+|\*+(?! )|[`"“”{}]/g, "")
      .replace(/_+/g, " ")
      .replace(/[ \t]+/g, " ")
  );
}

/** "enterpriseValue" as "enterprise Value". */
export function spaced(name: string): string {
  return name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").replace(/[_-]/g, " ");
}

/** Each cell is put behind the names of its row and its column. */
function tablesAsLines(lines: string[]): string[] {
  let header: string[] = [];
  return lines.flatMap((line, at) => {
    if (!line.includes("|")) {
      header = [];
      return line;
    }
    if (RULER.test(line)) return [];
    const cells = line
      .trim()
      .replace(/^\||\|$/g, "")
      .split("|")
      .map((cell) => cell.trim());
    if (lines[at + 1]?.includes("|") && RULER.test(lines[at + 1] ?? "")) {
      header = cells;
      return cells.some((cell) => /\d/.test(cell)) ? cells.join(": ") : [];
    }
    if (header.length === 0) return cells.join(cells.some((c) => c.includes(":")) ? "\n" : ": ");
    const row = /\p{L}{2}/u.test(cells[0] ?? "") ? cells[0] : "";
    return cells.flatMap((cell, column) =>
      column === 0 && row ? [] : `${row} ${header[column] ?? ""}: ${cell}`,
    );
  });
}
