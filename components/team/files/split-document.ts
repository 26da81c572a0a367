import { withLf } from "@/lib/formats/syntax/lines";

export interface Piece {
  kind: "frontmatter" | "markdown" | "mermaid";
  text: string;
}

const FRONTMATTER = /^---\n[\s\S]*?\n---\n/;
const DIAGRAM = /^```mermaid\n([\s\S]*?)\n```$/m;
const OWN_MARKER = /^<!-- \/?muster:[^\n]*-->$/gm;

/** A Markdown file as the pieces that are shown in different ways. */
export function splitDocument(file: string): Piece[] {
  const text = withLf(file).replace(OWN_MARKER, "");
  const frontmatter = FRONTMATTER.exec(text)?.[0] ?? "";
  const body = text
    .slice(frontmatter.length)
    .split(DIAGRAM)
    .map((part, index): Piece => ({ kind: index % 2 === 0 ? "markdown" : "mermaid", text: part }));
  const pieces: Piece[] = [{ kind: "frontmatter", text: frontmatter }, ...body];
  return pieces.filter((piece) => piece.text.trim() !== "");
}
