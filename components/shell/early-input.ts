type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

interface Entered {
  value: string;
  /** What the server drew. A select has none. */
  defaultValue: string | undefined;
  caret: number | null | undefined;
}

declare global {
  var earlyInput: Map<Control, Entered> | undefined;
}

/**
 * Runs ahead of the page, whose fields take input well before React listens to them. Only the
 * focused field counts: a browser also refills fields by itself, with text that may be stale.
 * While React takes the page over, it stops events from bubbling, and resets each textarea.
 */
export const NOTE_EARLY_INPUT = `
self.earlyInput = new Map();
addEventListener("input", ({ target }) => {
  if (target !== document.activeElement || /checkbox|radio|file/.test(target.type)) return;
  const { value, defaultValue, selectionStart: caret } = target;
  self.earlyInput?.set(target, { value, defaultValue, caret });
}, true);
addEventListener("beforeinput", ({ target }) => {
  const noted = self.earlyInput?.get(target);
  if (!noted || target.value === noted.value || target.value !== noted.defaultValue) return;
  target.value = noted.value;
  if (noted.caret !== null) target.setSelectionRange(noted.caret, noted.caret);
}, true);`;

/** Enters again what was noted, except where the page has since put in something newer. */
export function repeatEarlyInput(): void {
  const noted = globalThis.earlyInput ?? [];
  globalThis.earlyInput = undefined;
  for (const [control, { value, defaultValue = control.value, caret }] of noted) {
    if (!control.isConnected || ![value, defaultValue].includes(control.value)) continue;
    // React hears of a value only if it differs from the last one that passed through this setter.
    control.value = defaultValue;
    Reflect.set(Object.getPrototypeOf(control), "value", value, control);
    const isSelect = control instanceof HTMLSelectElement;
    if (!isSelect && typeof caret === "number") control.setSelectionRange(caret, caret);
    control.dispatchEvent(new Event(isSelect ? "change" : "input", { bubbles: true }));
  }
}
