"use client";

import { useQuery } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import { type ReactNode, useMemo, useState } from "react";
import { useMe } from "../account/me";
import { unwrap } from "../use-action";
import { listModelsAction } from "./actions";
import { AssistContext } from "./assist-context";
import type { Desk, Wish } from "./desk";

const AssistSheet = dynamic(() => import("./assist-sheet").then((m) => m.AssistSheet), {
  loading: () => null,
});

interface Props {
  desk: Desk;
  isLocked?: boolean;
  children: ReactNode;
}

/** Lets the controls under it ask the model. All that then happens is loaded when first asked for. */
export function AssistProvider({ desk, isLocked = false, children }: Props): ReactNode {
  const me = useMe();
  const enabled = !isLocked && me.kind !== "guest" && me.may("edit");
  const { data: model } = useQuery({
    queryKey: ["default-model"],
    queryFn: async () => (await unwrap(listModelsAction({}))).defaultLabel,
    enabled,
  });
  const [open, setOpen] = useState<{ wish: Wish; turn: number } | null>(null);
  const assist = useMemo(() => {
    const ask = (wish: Wish) => setOpen((last) => ({ wish, turn: (last?.turn ?? 0) + 1 }));
    return enabled ? { model, ask } : null;
  }, [enabled, model]);
  return (
    <AssistContext value={assist}>
      {children}
      {open && enabled && (
        <AssistSheet key={open.turn} desk={desk} wish={open.wish} onClose={() => setOpen(null)} />
      )}
    </AssistContext>
  );
}
