import type { ReactNode } from "react";
import type { Problem } from "@/lib/catalog/formula/compile-formula";
import { Sentence } from "../../ui/sentence";

const CONTEXT = 24;

/** A problem, under the part of the expression in which it lies. */
export function ProblemNote({ problem, source }: { problem: Problem; source: string }): ReactNode {
  const { span, message } = problem;
  return (
    <div className="wrap-anywhere text-xs">
      {span && (
        <code className="block whitespace-pre-wrap text-muted">
          {span.start > CONTEXT && "…"}
          {source.slice(Math.max(0, span.start - CONTEXT), span.start)}
          <mark className="rounded-xs bg-bad/15 text-ink underline decoration-bad decoration-wavy">
            {source.slice(span.start, span.end) || "\u00a0"}
          </mark>
          {source.slice(span.end, span.end + CONTEXT)}
          {source.length > span.end + CONTEXT && "…"}
        </code>
      )}
      <p className="text-bad">
        {span && <span className="sr-only">At character {span.start + 1}: </span>}
        <Sentence text={message} />
      </p>
    </div>
  );
}
