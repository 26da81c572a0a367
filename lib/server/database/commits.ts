declare global {
  // Next loads this module once for each bundle, and they all write to one database.
  var musterCommits: EventTarget | undefined;
}

/** Fires `commit` after each transaction of this process. */
export function commits(): EventTarget {
  globalThis.musterCommits ??= new EventTarget();
  return globalThis.musterCommits;
}
