import type { ReactNode } from "react";
import type { WithFields } from "@/lib/threads/design-field";
import { CommentedDiff } from "./commented-diff";

export interface DiscussionProps {
  slug: string;
  content: WithFields;
  /** The version that `content` is, or null for the draft. */
  version: number | null;
}

/** The whole text of a design with its threads. */
export function Discussion({ slug, content, version }: DiscussionProps): ReactNode {
  return <CommentedDiff slug={slug} before={null} after={content} version={version} />;
}
