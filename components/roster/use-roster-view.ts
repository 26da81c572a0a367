import { useSearchParams } from "next/navigation";

export interface RosterView {
  prompt: string;
  /** The slug of the chosen agent, and with it of the other agent in the chosen pair. */
  agent: string;
  with: string;
  q: string;
  page: number;
}

type Show = (change: Partial<RosterView>, options?: { replace: boolean }) => void;

/** What the page shows lives in the URL, and changes without a round trip. */
export function useRosterView(): [RosterView, Show] {
  const params = useSearchParams();
  const text = (name: keyof RosterView): string => params.get(name) ?? "";
  const page = Number(text("page"));
  const view = {
    prompt: text("prompt"),
    agent: text("agent"),
    with: text("with"),
    q: text("q"),
    page: Number.isSafeInteger(page) && page > 1 ? page : 1,
  };
  return [view, show];
}

const show: Show = (change, options) => {
  const url = new URL(window.location.href);
  for (const [name, value] of Object.entries(change)) {
    if (value === "" || value === 1) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  if (url.href === window.location.href) return;
  window.history[options?.replace ? "replaceState" : "pushState"](null, "", url);
};

/** Choosing starts the list of pairs afresh. */
export function choosing(agent: string, other = ""): Partial<RosterView> {
  return { agent, with: other, q: "", page: 1 };
}
