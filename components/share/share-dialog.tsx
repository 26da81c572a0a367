import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { isOnThisMachine } from "@/lib/people/this-machine";
import { useMe } from "../account/me";
import { useOpenDesign } from "../editor/draft-provider";
import { Callout } from "../ui/callout";
import { Dialog } from "../ui/dialog";
import { LinkForm } from "./link-form";
import { LinkItem } from "./link-item";
import { LocalLinkNotice } from "./local-link-notice";
import { linksQuery } from "./queries";

interface Props {
  /** What the form offers first. Null is the draft. */
  version: number | null;
  onClose: () => void;
}

export function ShareDialog({ version, onClose }: Props): ReactNode {
  const { design } = useOpenDesign();
  const { isTeam } = useMe();
  const { data: links, error } = useQuery(linksQuery(design.slug));
  const [madeId, setMadeId] = useState<string | null>(null);
  const current = links?.filter(({ state }) => state === "open" || state === "paused") ?? [];
  const ended = links?.filter((link) => !current.includes(link)) ?? [];
  const isLocal = current.some(
    ({ address }) => address && isOnThisMachine(new URL(address, location.origin)),
  );

  return (
    <Dialog
      wide
      title={`Share ${design.name || design.slug}`}
      description={`Anyone with a link reaches this ${design.kind} and nothing else, without an account.`}
      onClose={onClose}
    >
      {(!isTeam || isLocal) && <LocalLinkNotice />}
      {design.archived ? (
        <Callout>While it is archived, its links are paused and no new one can be made.</Callout>
      ) : (
        <LinkForm version={version} onMade={setMadeId} />
      )}
      {error && <Callout tone="bad">{error.message}</Callout>}
      {current.length > 0 ? (
        <ul aria-label="Links" className="divide-y rounded-lg border">
          {current.map((link) => (
            <LinkItem key={link.id} link={link} isNew={link.id === madeId} />
          ))}
        </ul>
      ) : (
        !error && (
          <p className="rounded-lg border border-dashed px-3.5 py-5 text-center text-muted">
            {links ? `No link opens this ${design.kind}.` : "Looking for links…"}
          </p>
        )
      )}
      {ended.length > 0 && (
        <details>
          <summary className="py-1 text-muted text-xs">Revoked or expired: {ended.length}</summary>
          <ul aria-label="Ended links" className="mt-2 divide-y rounded-lg border">
            {ended.map((link) => (
              <LinkItem key={link.id} link={link} />
            ))}
          </ul>
        </details>
      )}
    </Dialog>
  );
}
