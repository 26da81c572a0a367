import { randomUUID } from "node:crypto";

/**
 * A UUID of version 7, which begins with the time. Rows that are written together then share pages
 * in every index on their ids, where random ids would have each row rewrite a page of its own.
 */
export function orderedId(): string {
  const time = Date.now().toString(16).padStart(12, "0");
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
}
