import { followValue } from "@/lib/text/follow-value";

type Control = HTMLInputElement | HTMLTextAreaElement;

/** Puts a new value in a control. If someone is typing there, their cursor stays with its words. */
export function showText(control: Control, before: string, after: string): void {
  const { value: text, selectionStart: start, selectionEnd: end } = control;
  if (control !== document.activeElement || start === null || end === null) {
    control.value = after;
    return;
  }
  const { selectionDirection, scrollTop } = control;
  const followed = followValue({ text, start, end }, before, after);
  control.value = followed.text;
  control.setSelectionRange(followed.start, followed.end, selectionDirection ?? undefined);
  control.scrollTop = scrollTop;
}
