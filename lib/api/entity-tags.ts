/** A tag may hold commas, so a list of them is not split at those. */
const TAG = /(W\/)?("[^"]*")/g;

/** For `If-None-Match`, where a tag that a proxy has weakened still counts. */
export function namesWeakly(header: string, tag: string): boolean {
  return header.trim() === "*" || [...header.matchAll(TAG)].some(([, , each]) => each === tag);
}

/** For `If-Match`, where it does not. */
export function namesStrongly(header: string, tag: string): boolean {
  return header.trim() === "*" || [...header.matchAll(TAG)].some(([each]) => each === tag);
}
