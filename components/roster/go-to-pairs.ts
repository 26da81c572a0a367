export const PAIRS_ID = "pairs";

/** Takes the keyboard along with the eye. */
export function goToPairs(): void {
  const pairs = document.getElementById(PAIRS_ID);
  pairs?.focus({ preventScroll: true });
  pairs?.scrollIntoView({ block: "start" });
}
