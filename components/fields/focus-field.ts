/** Brings a field into view and puts the cursor in it. False when the page has no such field. */
export function focusField(name: string | null): boolean {
  const field = document.querySelector(`[data-field="${name}"]`);
  if (!field) return false;
  field.closest("details")?.setAttribute("open", "");
  field.scrollIntoView({ block: "center" });
  field
    .querySelector<HTMLElement>("input, textarea, select, h2[tabindex]")
    ?.focus({ preventScroll: true });
  return true;
}
