import { type DesignAddress, designPath } from "@/lib/design/design-kind";
import { reviewPath } from "@/lib/review/review-path";
import type { Notice } from "./notice";

/** The words between the sender's name and the design's. */
export function describeNotice(notice: Notice): string {
  switch (notice.kind) {
    case "review-requested":
      return `asked you to review version ${notice.version} of`;
    case "review-updated":
      return `put version ${notice.version} up for review in`;
    case "approved":
      return `approved version ${notice.version} of`;
    case "changes-requested":
      return `asked for changes to version ${notice.version} of`;
    case "published":
      return `published version ${notice.version} of`;
    case "evaluated":
      return `evaluated version ${notice.version} of`;
    case "mentioned":
      return "mentioned you in";
    case "replied":
      return "replied in";
    case "commented":
      return "commented on";
  }
}

export function placeOfNotice(notice: Notice, design: DesignAddress): string {
  if ("review" in notice) return reviewPath(notice.review);
  if ("thread" in notice) return designPath(design, `/comments#thread-${notice.thread}`);
  return designPath(design, `/versions/${notice.version}`);
}
