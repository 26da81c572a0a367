import { z } from "zod";
import { withLf } from "@/lib/formats/syntax/lines";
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

const { commentCharacters, quoteCharacters } = THREAD_LIMITS;

/** What someone writes: a comment, a suggestion or both. */
export const remarkSchema = z
  .object({
    body: z
      .string()
      .trim()
      .refine(
        (body) => body.length <= commentCharacters,
        `A comment holds at most ${plural(commentCharacters, "character")}.`,
      ),
    suggestion: z
      .string()
      .refine(
        (text) => text.length <= quoteCharacters,
        `A suggestion holds at most ${plural(quoteCharacters, "character")}.`,
      )
      .transform(withLf)
      .nullable()
      .default(null),
  })
  .refine(({ body, suggestion }) => body !== "" || suggestion !== null, "The comment is empty.");
export type Remark = z.output<typeof remarkSchema>;

/** The id of a thread's element, and so the fragment of its address. */
export function threadFragment(id: string): string {
  return `thread-${id}`;
}
