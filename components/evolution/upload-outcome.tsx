import type { ReactNode } from "react";
import type { AddedHistory } from "@/lib/server/history/add-history";
import { plural } from "@/lib/text/plural";
import { Callout } from "../ui/callout";
import { Sentence } from "../ui/sentence";

export function UploadOutcome({ added, known, problems, problemCount }: AddedHistory): ReactNode {
  const summary = [
    added > 0 ? `Added ${plural(added, "entry", "entries")}.` : "Nothing was added.",
    known > 0 && `${plural(known, "entry was", "entries were")} there already.`,
    problemCount > 0 &&
      `${plural(problemCount, "line or file", "lines or files")} could not be used:`,
  ];
  const unnamed = problemCount - problems.length;
  return (
    <Callout tone={problemCount > 0 ? "warn" : "good"}>
      <p>{summary.filter(Boolean).join(" ")}</p>
      {problemCount > 0 && (
        <ul
          aria-label="Problems"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          tabIndex={0}
          className="mt-1 max-h-40 overflow-y-auto text-xs/5"
        >
          {problems.map(({ path, line, message }) => (
            <li key={`${path}:${line}:${message}`}>
              <code>{`${path}:${line}`}</code> <Sentence text={message} />
            </li>
          ))}
          {unnamed > 0 && <li>And {plural(unnamed, "more", "more")}.</li>}
        </ul>
      )}
    </Callout>
  );
}
