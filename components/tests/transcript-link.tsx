import type { ComponentProps, ReactNode } from "react";
import { changeAddress } from "../ui/address";

export const TRANSCRIPT_PARAM = "transcript";

export interface TranscriptAddress {
  run: number;
  caseId: string;
}

export function parseTranscriptAddress(text: string): TranscriptAddress | null {
  const [, run, caseId] = /^(\d{1,9})\.(.+)$/s.exec(text) ?? [];
  return caseId ? { run: Number(run), caseId } : null;
}

/** A real link, which a plain click follows in place. It reads no state, as a grid has hundreds. */
export function TranscriptLink({
  run,
  caseId,
  ...anchor
}: TranscriptAddress & ComponentProps<"a">): ReactNode {
  const address = `${run}.${caseId}`;
  return (
    <a
      {...anchor}
      href={`?${new URLSearchParams({ [TRANSCRIPT_PARAM]: address })}`}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        changeAddress({ [TRANSCRIPT_PARAM]: address });
      }}
    />
  );
}
