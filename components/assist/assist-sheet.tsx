import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useRef, useState } from "react";
import { findMember } from "@/lib/team/team";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { AssistSession } from "./assist-session";
import type { Desk, Wish } from "./desk";

const TITLES: Record<Wish["kind"], string> = {
  rewrite: "Rewrite a section",
  mend: "Mend a finding",
  sharpen: "Sharpen the description",
  cases: "Suggest cases",
  draft: "Draft with the model",
};

interface Props {
  desk: Desk;
  wish: Wish;
  onClose: () => void;
}

/** It stands beside the form and not over it, so that the author can go on while a model writes. */
export function AssistSheet({ desk, wish, onClose }: Props): ReactNode {
  const [opener] = useState(() => document.activeElement);
  const sheet = useRef<HTMLDivElement>(null);
  // By id, since members may be added or moved meanwhile.
  const [members] = useState(() => membersFor(desk, wish));
  const [place, setPlace] = useState(0);
  const id = members[place] ?? null;
  const member = desk.kind === "team" ? findMember(desk.team.value, id) : undefined;
  const isLast = place >= members.length - 1;
  const next = isLast ? onClose : () => setPlace(place + 1);
  const progress = members.length > 1 ? `, ${place + 1} of ${members.length}` : "";
  return (
    <Radix.Root open modal={false} onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Content
          className="fixed inset-x-2 bottom-2 z-30 flex max-h-[80dvh] flex-col rounded-xl border border-edge bg-surface shadow-2xl outline-none lg:left-auto lg:w-[min(42rem,37vw)]"
          ref={sheet}
          onEscapeKeyDown={(event) => {
            const focused = document.activeElement;
            const isElsewhere = focused !== document.body && !sheet.current?.contains(focused);
            if (isElsewhere) event.preventDefault();
          }}
          onInteractOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            const isAdrift = document.activeElement === document.body;
            if (isAdrift && opener instanceof HTMLElement) opener.focus();
          }}
        >
          <div className="px-4 pt-3 pr-12">
            <Radix.Title className="wrap-anywhere font-semibold text-base">
              {TITLES[wish.kind]}
              {id !== null && `: ${member?.role || id}${progress}`}
            </Radix.Title>
            <Radix.Description className="text-muted text-xs">
              The text goes to the studio's model, without any secret that Muster finds in it.
              Nothing changes until you accept.
            </Radix.Description>
          </div>
          {id !== null && !member ? (
            <div className="p-4">
              <Callout tone="warn" action={!isLast && <Button onClick={next}>Skip</Button>}>
                The team no longer has this member.
              </Callout>
            </div>
          ) : (
            <AssistSession
              key={id}
              desk={desk}
              wish={wish}
              member={id}
              isLast={isLast}
              onDone={next}
            />
          )}
          <Radix.Close asChild>
            <Button tone="quiet" size="icon" aria-label="Close" className="absolute top-2 right-2">
              <X />
            </Button>
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

function membersFor(desk: Desk, { kind, member }: Wish): string[] {
  if (desk.kind === "agent" || kind === "cases") return [];
  return desk.team.value.members
    .filter(({ library }, place) =>
      member === undefined ? kind === "draft" && !library : place === member,
    )
    .map(({ id }) => id);
}
