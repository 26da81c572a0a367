import { editsBetween, selectionAfter, shifted } from "@/lib/text/edits-between";
import { applyEdits } from "@/lib/text/span";

type Control = HTMLInputElement | HTMLTextAreaElement;

/** Puts a text in a control. If someone is typing there, their cursor stays with its words. */
export function showText(control: Control, text: string): void {
  const { value: shown, selectionStart, selectionEnd, selectionDirection, scrollTop } = control;
  if (control !== document.activeElement || selectionStart === null || selectionEnd === null) {
    control.value = text;
    return;
  }
  // The space or line break that was just typed is in no file yet, and stays before the cursor.
  const [from, to] = [shown.length - shown.trimStart().length, shown.trimEnd().length];
  const end = Math.max(to, selectionEnd);
  const edits = editsBetween(shown.trim(), text.trim())
    .map((edit) => shifted(edit, from))
    .map((edit) => (edit.start === to ? { ...edit, start: end, end } : edit));
  control.value = applyEdits(shown, edits);
  const selection = selectionAfter(edits, selectionStart, selectionEnd);
  control.setSelectionRange(...selection, selectionDirection ?? undefined);
  control.scrollTop = scrollTop;
}
