import { fail } from "@/lib/result";

/** One answer for a link that was revoked, has expired, is paused or never was. */
export const DEAD_LINK = fail(
  "not_found",
  "This link does not open anything.",
  "Ask whoever shared it for a new one.",
);
