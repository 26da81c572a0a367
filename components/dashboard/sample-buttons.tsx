"use client";

import type { ReactNode } from "react";
import { IfMay } from "../account/me";
import { useArchive } from "../design/use-archive";
import { Button } from "../ui/button";
import { useAction } from "../use-action";
import { addSamplesAction, removeSamplesAction } from "./actions";

export function AddSamplesButton(): ReactNode {
  const { mutate, isPending } = useAction(addSamplesAction);
  return (
    <Button busy={isPending} onClick={() => mutate({})}>
      Load samples
    </Button>
  );
}

export function RemoveSamplesButton(): ReactNode {
  const { announce } = useArchive();
  const { mutate, isPending } = useAction(removeSamplesAction, {
    onDone: ({ archived }) => announce(archived),
  });
  return (
    <IfMay to="edit">
      <Button size="small" busy={isPending} onClick={() => mutate({})}>
        Remove samples
      </Button>
    </IfMay>
  );
}
