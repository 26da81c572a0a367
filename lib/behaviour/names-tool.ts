/** `dcf`, `muster__dcf` and `mcp__muster__dcf` all name the last, in any case. */
export function namesTool(name: string, id: string): boolean {
  const wanted = name.trim().toLowerCase();
  const full = id.toLowerCase();
  return full === wanted || full.endsWith(`__${wanted}`) || full.endsWith(`:${wanted}`);
}
