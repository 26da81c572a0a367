const CONTEXT = 120;

/** Both texts, cut to the change and some words on either side. A description is one long line. */
export function aroundChange(before: string, after: string): { before: string; after: string } {
  let start = 0;
  while (start < before.length && before[start] === after[start]) start++;
  const from = start > CONTEXT ? before.lastIndexOf(" ", start - CONTEXT) + 1 : 0;
  // A clause only adds, so what follows it is the same in both.
  const end = before.indexOf(" ", start + CONTEXT);
  const dropped = end === -1 ? 0 : before.length - end;
  const cut = (text: string): string =>
    `${from > 0 ? "… " : ""}${text.slice(from, text.length - dropped)}${dropped > 0 ? " …" : ""}`;
  return { before: cut(before), after: cut(after) };
}
