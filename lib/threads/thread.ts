import { plural } from "@/lib/text/plural";
import type { Anchor } from "./anchor";
import { THREAD_LIMITS } from "./limits";

/** Has no id of its author, because guests receive it too. */
export interface Comment {
  id: number;
  author: { name: string; isGuest: boolean };
  body: string;
  suggestion: string | null;
  isApplied: boolean;
  isEdited: boolean;
  /** Written by whoever is reading. */
  isOwn: boolean;
  createdAt: Date;
}

export interface Thread {
  id: string;
  /** The version that it was started on, or null for the draft. */
  version: number | null;
  anchor: Anchor;
  isResolved: boolean;
  /** Started at a share link that still works, whose guests read all of it. */
  isOpenToGuests: boolean;
  comments: Comment[];
}

/** What someone writes: a comment, a suggestion or both. */
export interface Remark {
  body: string;
  suggestion: string | null;
}

const { commentCharacters, quoteCharacters } = THREAD_LIMITS;

/** Why it cannot be sent, or null. */
export function problemOfRemark({ body, suggestion }: Remark): string | null {
  if (body.trim().length > commentCharacters) {
    return `A comment holds at most ${plural(commentCharacters, "character")}.`;
  }
  if (suggestion !== null && suggestion.length > quoteCharacters) {
    return `A suggestion holds at most ${plural(quoteCharacters, "character")}.`;
  }
  return body.trim() === "" && suggestion === null ? "The comment is empty." : null;
}

/** The id of a thread's element, and so the fragment of its address. */
export function threadFragment(id: string): string {
  return `thread-${id}`;
}
