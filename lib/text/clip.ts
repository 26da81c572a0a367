/** The text in at most `length` characters, counting the ellipsis. */
export function clip(text: string, length: number): string {
  return [...text].length > length ? openingOf(text, length - 1) : text;
}

/** The first `length` characters, and an ellipsis if there were more. */
export function openingOf(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length).join("")}…` : text;
}
