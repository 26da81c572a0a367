import type { ReactNode } from "react";
import type { Content } from "@/lib/formats/content";
import { CommentedDiff } from "./commented-diff";

interface Props {
  slug: string;
  content: Content;
  /** The version that `content` is, or null for the draft. */
  version: number | null;
}

/** The whole text of a design with its threads. */
export function Discussion({ slug, content, version }: Props): ReactNode {
  return <CommentedDiff slug={slug} before={null} after={content} version={version} />;
}
