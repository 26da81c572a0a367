import type { ReactNode } from "react";
import type { Consent } from "@/lib/ship/plan";
import { Sentence } from "../ui/sentence";
import { ShortList } from "./short-list";

const HEADINGS: Record<Consent["kind"], string> = {
  wider_access: "Allow more than the design does",
  replace_file: "Replace files that are not as Muster left them",
  take_over_agent: "Take over agents that Muster did not create",
  manager_tools: "Give the manager more tools",
};
const SHOWN = 4;

interface Props {
  consents: readonly Consent[];
  agreed: readonly string[];
  onChange: (agreed: string[]) => void;
  /** The way to go on without agreeing to wider access, where there is one. */
  leaveOut?: ReactNode;
}

/** Nothing starts ticked, and one tick never covers consents of two kinds. */
export function Consents({ consents, agreed, onChange, leaveOut }: Props): ReactNode {
  function choice(ids: string[], label: ReactNode): ReactNode {
    const others = agreed.filter((id) => !ids.includes(id));
    return (
      <label className="flex items-start gap-2">
        <input
          type="checkbox"
          className="mt-[3px] shrink-0"
          checked={agreed.length - others.length === ids.length}
          onChange={({ target }) => onChange(target.checked ? [...others, ...ids] : others)}
        />
        <span className="wrap-anywhere min-w-0">{label}</span>
      </label>
    );
  }
  return Object.entries(HEADINGS).map(([kind, heading]) => {
    const own = consents.filter((consent) => consent.kind === kind);
    if (own.length === 0) return null;
    return (
      <section
        key={kind}
        aria-label={heading}
        className="flex flex-col gap-1.5 rounded-md border border-warn/30 bg-warn/5 px-3 py-2"
      >
        <div className="flex flex-wrap justify-between gap-x-3">
          <h3 className="font-semibold">{heading}</h3>
          {own.length > SHOWN &&
            choice(
              own.map(({ id }) => id),
              `Agree to all ${own.length}`,
            )}
        </div>
        <ShortList label={heading} items={own} first={SHOWN} className="flex flex-col gap-1.5">
          {({ id, message }) => <li key={id}>{choice([id], <Sentence text={message} />)}</li>}
        </ShortList>
        {kind === "wider_access" && leaveOut}
      </section>
    );
  });
}
