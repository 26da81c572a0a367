"use client";

import { type ReactNode, useDeferredValue } from "react";
import { useDraft, useOpenDesign } from "../editor/draft-provider";
import { Discussion } from "./discussion";

export function DraftDiscussion(): ReactNode {
  const { design } = useOpenDesign();
  // Others' saves arrive all the time, and must not hold up the keys of a comment.
  const content = useDeferredValue(useDraft("content"));
  return <Discussion slug={design.slug} content={content} version={null} />;
}
