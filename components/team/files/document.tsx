import type { ReactNode } from "react";
import { Markdown } from "../../preview/markdown";
import { CodeText } from "../../ui/code-block";
import { Diagram } from "./diagram";
import { type Piece, splitDocument } from "./split-document";

/** A Markdown file, with its Mermaid drawn. */
export function Document({ text }: { text: string }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place
  return splitDocument(text).map((piece, index) => <DocumentPiece key={index} {...piece} />);
}

function DocumentPiece({ kind, text }: Piece): ReactNode {
  if (kind === "markdown") return <Markdown text={text} />;
  if (kind === "mermaid") return <Diagram source={text} />;
  return (
    <div className="rounded-md bg-canvas p-3">
      <CodeText text={text.trimEnd()} />
    </div>
  );
}
