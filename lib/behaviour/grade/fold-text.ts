/**
 * Text as a reader sees it. Case, width, kinds of quote, dash and space, and Markdown's emphasis
 * make no difference. Accents do, since they tell words apart.
 */
export function foldText(text: string): string {
  return text
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .replace(/\p{Cf}|\ufe0f/gu, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ");
}

export function containsText(text: string, wanted: string): boolean {
  const folded = foldText(text);
  const needle = foldText(wanted).trim();
  return folded.includes(needle) || folded.replace(/[*`]|__/g, "").includes(needle);
}
