export interface Line {
  text: string;
  start: number;
}

const FENCE = /^[ \t>]{0,16}(`{3,}|~{3,})/;

/** The lines of Markdown that stand outside code fences, and the fence left open, if any. */
export function splitProse(markdown: string): { lines: Line[]; unclosed: Line | null } {
  const lines: Line[] = [];
  let open: { line: Line; marker: string } | null = null;
  for (const match of markdown.matchAll(/[^\r\n]+/g)) {
    const line = { text: match[0], start: match.index };
    const [opening, marker] = FENCE.exec(line.text) ?? [];
    const rest = line.text.slice(opening?.length);
    if (open) {
      if (marker?.startsWith(open.marker) && rest.trim() === "") open = null;
    } else if (marker && !(marker.startsWith("`") && rest.includes("`"))) {
      open = { line, marker };
    } else {
      lines.push(line);
    }
  }
  return { lines, unclosed: open?.line ?? null };
}
