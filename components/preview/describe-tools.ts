/** A tool policy in words. Null is every tool. */
export function describeTools(allow: readonly string[] | null, deny: readonly string[]): string {
  const granted = allow === null ? "Every tool" : allow.join(", ") || "No tools";
  return deny.length > 0 ? `${granted}; never ${deny.join(", ")}` : granted;
}
