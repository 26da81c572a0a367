import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { type Needs, needsOf } from "@/lib/behaviour/needs";
import type { Content } from "@/lib/formats/content";
import { useDraft, useOpenDesign } from "../editor/draft-provider";
import { versionQuery } from "./queries";

interface Edition extends Needs {
  /** Null until a version has loaded. */
  content: Content | null;
  error: Error | null;
}

const NOTHING: Needs = { cases: [], bindings: [], computedOutputs: [] };

/** A version of the open design, or with none given its draft. */
export function useEdition(version: number | undefined): Edition {
  const { design } = useOpenDesign();
  const draft = useDraft("content");
  const isDraft = version === undefined;
  const { data, error } = useQuery({
    ...versionQuery(design.slug, version ?? 0),
    enabled: !isDraft,
  });
  const content = isDraft ? draft : (data?.content ?? null);
  return useMemo(
    () => ({ ...(content ? needsOf(content) : NOTHING), content, error }),
    [content, error],
  );
}
