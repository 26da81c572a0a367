import { type DOMAttributes, type RefObject, useRef, useState } from "react";
import type { DiffRow } from "./diff-rows";
import { between, type LineAt, type LineChoice, lineIn, moveCursor } from "./line-choice";

export interface Choosing {
  /** What was chosen last, which a click with Shift extends. */
  chosen: LineChoice | null;
  onChoose: (choice: LineChoice) => void;
}

interface Chooser {
  root: DOMAttributes<HTMLElement> & { ref: RefObject<HTMLDivElement | null> };
  /** The one line of the diff that Tab stops at. */
  cursor: LineAt | null;
  marked: LineChoice | null;
  focus: (at: LineAt) => void;
}

/** Choosing lines by their numbers: a click, a drag or Shift; the arrow keys, Shift and Enter. */
export function useLineChoice(shown: readonly DiffRow[], choosing: Choosing | undefined): Chooser {
  const ref = useRef<HTMLDivElement>(null);
  const [last, setLast] = useState<LineAt | null>(null);
  const [growing, setGrowing] = useState<{ origin: LineAt; end: number } | null>(null);
  const drag = useRef<{ origin: LineAt; end: number } | null>(null);

  function focus({ side, line }: LineAt): void {
    const selector = `[data-side="${side}"][data-line="${line}"] > button`;
    ref.current?.querySelector<HTMLElement>(selector)?.focus();
  }
  if (!choosing) return { root: { ref }, cursor: null, marked: null, focus };
  const { chosen, onChoose } = choosing;

  function choose(origin: LineAt, end: number): void {
    setGrowing(null);
    onChoose(between(origin, end));
  }

  function endDrag(): void {
    const ended = drag.current;
    drag.current = null;
    if (ended && ended.end !== ended.origin.line) choose(ended.origin, ended.end);
    else setGrowing(null);
  }

  const root: Chooser["root"] = {
    ref,
    onFocus: ({ target }) => setLast(numberAt(target) ?? last),
    onClick({ target, shiftKey }) {
      const at = numberAt(target);
      if (!at) return;
      if (growing?.origin.side === at.side) return choose(at, growing.origin.line);
      if (!shiftKey || chosen?.side !== at.side) return choose(at, at.line);
      choose(at, at.line < chosen.from ? chosen.to : chosen.from);
    },
    onPointerDown({ target, button }) {
      const origin = numberAt(target);
      if (!origin || button !== 0) return;
      drag.current = { origin, end: origin.line };
      window.addEventListener("pointerup", endDrag, { once: true });
    },
    onPointerOver({ target, buttons }) {
      const at = lineAt(target);
      if (buttons !== 1 || !at || at.side !== drag.current?.origin.side) return;
      drag.current = { ...drag.current, end: at.line };
      setGrowing(drag.current);
    },
    onKeyDown(event) {
      const at = numberAt(event.target);
      if (!at || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Escape" || event.key === "Tab") return setGrowing(null);
      const next = moveCursor(shown, at, event.key, event.shiftKey);
      if (!next) return;
      event.preventDefault();
      setGrowing(event.shiftKey ? { origin: growing?.origin ?? at, end: next.line } : null);
      focus(next);
    },
  };
  const lastRow = last && shown.find((row) => row[last.side]?.number === last.line);
  return {
    root,
    cursor: lastRow ? lineIn(lastRow, last.side) : lineIn(shown[0], "right"),
    marked: growing ? between(growing.origin, growing.end) : chosen,
    focus,
  };
}

function lineAt(target: EventTarget): LineAt | null {
  const cell = target instanceof Element ? target.closest<HTMLElement>("[data-line]") : null;
  if (!cell) return null;
  return { side: cell.dataset.side === "left" ? "left" : "right", line: Number(cell.dataset.line) };
}

function numberAt(target: EventTarget): LineAt | null {
  return target instanceof HTMLButtonElement ? lineAt(target) : null;
}
