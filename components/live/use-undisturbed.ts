import { useEffect } from "react";
import type { Content } from "@/lib/formats/content";
import { syntaxFaults } from "@/lib/release/syntax-faults";

const MAY_SHOW = "muster:may-show";
let isComposing = false;

/** Monaco takes its input through an EditContext, whose compositions the document never hears of. */
export function setComposing(composing: boolean): void {
  isComposing = composing;
  if (!composing) window.dispatchEvent(new Event(MAY_SHOW));
}

/**
 * Writing to a control ends its composition, and a form is locked while its file does not parse,
 * as it often does not while someone else is typing in the source.
 */
export function canShow(content: Content): boolean {
  if (isComposing) return false;
  const isInForm = document.hasFocus() && document.activeElement?.closest("[data-field]");
  return !isInForm || Number.isFinite(syntaxFaults(content));
}

/** Calls back whenever something that `canShow` refused may be shown after all. */
export function useUndisturbed(catchUp: () => void): void {
  useEffect(() => {
    // By then the control has reported the composed text, and the focus has landed.
    const soon = () => void setTimeout(catchUp);
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    window.addEventListener(MAY_SHOW, soon, options);
    window.addEventListener("compositionstart", () => setComposing(true), options);
    window.addEventListener("compositionend", () => setComposing(false), options);
    window.addEventListener("focusout", () => setComposing(false), options);
    return () => {
      listening.abort();
      isComposing = false;
    };
  }, [catchUp]);
}
