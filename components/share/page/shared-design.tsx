"use client";

import { useQuery } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { SharedPage } from "@/lib/server/share/get-shared-page";
import { useMe } from "../../account/me";
import { draftQuery } from "../../editor/queries";
import { useLive } from "../../live/use-live";
import { DeadLink } from "./dead-link";
import { SharedFrame } from "./shared-frame";

const Editing = dynamic(() => import("./editing").then((m) => m.Editing));

/** Only a guest who can edit loads the editors and their autosave. */
export function SharedDesign({ page }: { page: SharedPage }): ReactNode {
  const mayEdit = useMe().may("edit");
  if (mayEdit && page.heading) return <Editing page={page} heading={page.heading} />;
  return <Reading page={page} />;
}

function Reading({ page }: { page: SharedPage }): ReactNode {
  const { slug, version, revision, content } = page;
  const { people, isCutOff } = useLive(slug);
  const { data: draft } = useQuery({
    ...draftQuery(slug),
    initialData: { revision, content, conflicts: [] },
    enabled: version === null && !isCutOff,
  });
  if (isCutOff) return <DeadLink />;
  return <SharedFrame page={page} content={draft.content} people={people} />;
}
