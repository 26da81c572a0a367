"use client";

import { type ReactNode, useState } from "react";
import { plural } from "@/lib/text/plural";
import { IfMay } from "../account/me";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { LazyRenameDialog } from "./lazy-dialogs";

interface Props {
  count: number;
  /** Those that were counted among. Left out, it is the whole library. */
  slugs?: string[];
}

export function SharedNamesNotice({ count, slugs }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {count > 0 && (
        <Callout
          tone="warn"
          action={
            <IfMay to="edit">
              <Button size="small" onClick={() => setOpen(true)}>
                Rename {count}…
              </Button>
            </IfMay>
          }
        >
          {plural(count, "agent has", "agents have")} the same name as another, and only one agent
          of a name can be live.
        </Callout>
      )}
      {isOpen && <LazyRenameDialog slugs={slugs} onClose={() => setOpen(false)} />}
    </>
  );
}
