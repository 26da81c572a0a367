"use client";

import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "../ui/button";
import { EmptyState } from "../ui/page";
import { useMe } from "./me";

interface Props {
  title?: string;
  children: ReactNode;
}

/** For a page that only makes things, which others may still reach by its address. */
export function EditorsOnly({ title = "Only editors add designs", children }: Props): ReactNode {
  if (useMe().may("edit")) return children;
  return (
    <div className="m-auto">
      <h1 className="sr-only">Not for your role</h1>
      <EmptyState icon={Lock} title={title} text="An owner can change your role.">
        <ButtonLink href="/settings/members">See the members</ButtonLink>
      </EmptyState>
    </div>
  );
}
