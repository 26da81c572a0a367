import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useMe } from "../account/me";
import { Callout } from "../ui/callout";
import { CopyField } from "../ui/copy-field";
import { networkAddressQuery } from "./queries";

/** Why a colleague cannot open a link to a studio on loopback, and the way to one that they can. */
export function LocalLinkNotice(): ReactNode {
  const me = useMe();
  const isOwner = me.may("administer");
  const { data } = useQuery({ ...networkAddressQuery, enabled: isOwner });
  return (
    <Callout tone="warn">
      <p>
        <strong className="font-semibold">A colleague cannot open these links yet.</strong> A link
        works on this machine only, until the studio is opened to others.
        {!isOwner && " An owner can do that."}
      </p>
      {isOwner && (
        <details>
          <summary className="link w-fit py-1">How to open it to them</summary>
          {data?.address && <OfficeSteps address={data.address} isTeam={me.isTeam} />}
          <p className="mt-2">
            {data?.address === null
              ? "No office network was found here, so"
              : "For colleagues elsewhere,"}{" "}
            ask whoever looks after your servers to host Muster. The page “Working together”
            (docs/teamwork.md) tells them how.
          </p>
        </details>
      )}
    </Callout>
  );
}

function OfficeSteps({ address, isTeam }: { address: string; isTeam: boolean }): ReactNode {
  const port = location.port || "80";
  const flags = `--host 0.0.0.0 --port ${port} --url http://${address}:${port}`;
  return (
    <>
      <p>On an office network that you trust, since nothing that crosses it is encrypted:</p>
      <ol className="mt-1 flex list-decimal flex-col gap-1.5 pl-5">
        <li>In the window where you started Muster, press Ctrl+C. Your work is saved.</li>
        <li>
          Start it again with this, and with your <code>--data</code> if you gave one.
          <CopyField aria-label="Command" text={`npm start -- ${flags}`} />
        </li>
        {!isTeam && (
          <li>Open the address that it prints, enter its code, and choose a password.</li>
        )}
        <li>Copy the link from here again. It works for as long as this machine is on.</li>
      </ol>
    </>
  );
}
