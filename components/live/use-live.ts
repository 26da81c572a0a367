import { useQueryClient } from "@tanstack/react-query";
import { usePathname, useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import type { Person } from "@/lib/live/live-message";
import { draftQuery } from "../editor/queries";
import { routeUrl } from "./call-route";
import { Connection } from "./connection";
import { takeTurns } from "./take-turns";
import { whereAmI } from "./where-am-i";

/** Tabbing through a form is one move. */
const SETTLE_MS = 150;

export interface Live {
  /** Everyone else who has the design open. */
  people: Person[];
  /** The link or the sign-in has ended, so nothing more arrives. */
  isCutOff: boolean;
}

/** Keeps every query whose key is `[noun, slug, …]` up to date while the page is in view. */
export function useLive(slug: string, onOpen?: () => void): Live {
  const router = useRouter();
  const pathname = usePathname();
  const queryClient = useQueryClient();
  const [people, setPeople] = useState<Person[]>([]);
  const [isCutOff, setIsCutOff] = useState(false);
  const [connection, setConnection] = useState<Connection | null>(null);
  const opened = useEffectEvent(() => onOpen?.());

  useEffect(() => {
    const readAgain = () =>
      void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[1] === slug });
    const created = new Connection(routeUrl(slug, "events"), {
      onOpen(isFirst) {
        setIsCutOff(false);
        readAgain();
        if (!isFirst) router.refresh();
        opened();
      },
      onChanged() {
        readAgain();
        router.refresh();
      },
      onDraft: (draft) =>
        queryClient.setQueryData(draftQuery(slug).queryKey, (held) =>
          held && held.revision < draft.revision ? { ...held, ...draft } : undefined,
        ),
      onPeople: setPeople,
      onCutOff: () => setIsCutOff(true),
    });
    const listening = new AbortController();
    const { signal } = listening;
    takeTurns(created.want, signal);
    window.addEventListener("online", created.reopen, { signal });
    window.addEventListener("focus", created.open, { signal });
    setConnection(created);
    return () => {
      listening.abort();
      created.want(false);
    };
  }, [slug, queryClient, router]);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function moved(): void {
      clearTimeout(timer);
      timer = setTimeout(() => connection?.move(whereAmI(pathname)), SETTLE_MS);
    }
    const listening = new AbortController();
    document.addEventListener("focusin", moved, { signal: listening.signal });
    document.addEventListener("focusout", moved, { signal: listening.signal });
    connection?.move(whereAmI(pathname));
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [connection, pathname]);

  return { people, isCutOff };
}
