import { useEffect } from "react";

const MAY_SHOW = "muster:may-show";
let isComposing = false;

/** Monaco takes its input through an EditContext, whose compositions the document never hears of. */
export function setComposing(composing: boolean): void {
  isComposing = composing;
  if (!composing) window.dispatchEvent(new Event(MAY_SHOW));
}

export function isComposingNow(): boolean {
  return isComposing;
}

/** Calls back whenever text that would have disturbed someone may be shown after all. */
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
