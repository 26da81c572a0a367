"use client";

import { useQuery } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useMe } from "../../account/me";
import { draftQuery } from "../../editor/queries";
import { useLive } from "../../live/use-live";
import { DeadLink } from "./dead-link";
import { type Served, SharedFrame } from "./shared-frame";

const Editing = dynamic(() => import("./editing").then((m) => m.Editing));

/** Only a guest who can edit loads the editors and their autosave. */
export function SharedDesign(served: Served): ReactNode {
  const mayEdit = useMe().may("edit");
  const { heading } = served.page;
  if (mayEdit && heading) return <Editing {...served} heading={heading} />;
  return <Reading {...served} />;
}

function Reading(served: Served): ReactNode {
  const { slug, version, revision, content } = served.page;
  const { people, isCutOff } = useLive(slug);
  const { data: draft } = useQuery({
    ...draftQuery(slug),
    initialData: { revision, content, conflicts: [] },
    enabled: version === null && !isCutOff,
  });
  if (isCutOff) return <DeadLink />;
  return <SharedFrame {...served} content={draft.content} people={people} />;
}
