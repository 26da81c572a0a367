import { useSearchParams } from "next/navigation";
import { changeAddress } from "../ui/address";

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
  const params = Object.entries(change).map(([name, value]) => [
    name,
    value === "" || value === 1 ? null : String(value),
  ]);
  changeAddress(Object.fromEntries(params), options);
};

/** Choosing starts the list of pairs afresh. */
export function choosing(agent: string, other = ""): Partial<RosterView> {
  return { agent, with: other, q: "", page: 1 };
}
