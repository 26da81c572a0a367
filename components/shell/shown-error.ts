import { describeFailure, type Failure } from "@/lib/result";

const PREFIX = "muster:";

/** In production Next hides an error's message from the error page, and passes only its digest. */
export function shownError(failure: Failure): Error {
  const text = describeFailure(failure);
  return Object.assign(new Error(text), { digest: PREFIX + text });
}

/** Null for a bug, whose message is for the server's log alone. */
export function reasonOf({ digest }: { digest?: string }): string | null {
  return digest?.startsWith(PREFIX) ? digest.slice(PREFIX.length).replace(/@E\d+$/, "") : null;
}
