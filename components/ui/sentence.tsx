import { createElement, Fragment, type ReactNode } from "react";

/** One of Muster's own messages, with what it quotes in backticks set as code. */
export function Sentence({ text }: { text: string }): ReactNode {
  const parts = text
    .split(/`([^`]+)`/)
    .map((part, index) =>
      index % 2 === 0
        ? part
        : createElement("code", { className: "rounded bg-ink/6 px-1 text-[0.92em]" }, part),
    );
  return createElement(Fragment, null, ...parts);
}
