import { memo, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { mergeOffer } from "@/lib/assist/merge-offer";
import type { TextOffer } from "@/lib/assist/task";
import { addedFindings, isMended } from "@/lib/assist/weigh-findings";
import type { Finding } from "@/lib/rules/finding";
import { plural } from "@/lib/text/plural";
import { TextDiff } from "../diff/text-diff";
import { FindingNote, findingKey } from "../findings/finding-note";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { useDebounced } from "../ui/use-debounced";
import type { Piece } from "./piece";
import { SheetBody } from "./sheet-body";

interface Props {
  offer: TextOffer;
  piece: Piece;
  model: string;
  /** The one that it was asked to mend. */
  finding: Finding | null;
  onDone: () => void;
}

interface Weighed {
  title: string;
  present: string;
  merged: string;
  replacesEdits: boolean;
  added: Finding[];
  /** Null where no finding was to be mended. */
  mends: boolean | null;
}

const PAUSE_MS = 300;

export function TextOfferView({ offer, piece, model, finding, onDone }: Props): ReactNode {
  const { field } = offer;
  // Diffing and checking wait for a pause, so that they slow no keystroke.
  const settled = useDebounced(piece.text(field), PAUSE_MS);
  const [weighed, setWeighed] = useState(() => weigh(offer, piece, finding));
  const weighAgain = useEffectEvent((present: string) => {
    if (present !== weighed.present) setWeighed(weigh(offer, piece, finding));
  });
  useEffect(() => weighAgain(settled), [settled]);

  function accept(): void {
    const { text, replacesEdits } = mergeOffer(offer, piece.text(field));
    // An edit of the last moment is not replaced unseen.
    if (replacesEdits && piece.text(field) !== weighed.present) {
      setWeighed(weigh(offer, piece, finding));
      return;
    }
    piece.write({ [field]: text }, model);
    onDone();
  }
  const isDoubtful =
    weighed.replacesEdits || weighed.mends === false || errorsIn(weighed.added) > 0;
  const buttons = (
    <>
      <Button onClick={onDone}>Reject</Button>
      <Button tone={isDoubtful ? "plain" : "primary"} onClick={accept}>
        {isDoubtful ? "Accept anyway" : "Accept"}
      </Button>
    </>
  );
  return (
    <SheetBody buttons={buttons}>
      <Weighing {...weighed} />
    </SheetBody>
  );
}

function weigh(offer: TextOffer, piece: Piece, finding: Finding | null): Weighed {
  const present = piece.text(offer.field);
  const { text: merged, replacesEdits } = mergeOffer(offer, present);
  const [before, after] = [piece.check({}), piece.check({ [offer.field]: merged })];
  return {
    title: offer.field === "prompt" ? "Prompt" : "Description",
    present,
    merged,
    replacesEdits,
    added: addedFindings(before, after),
    mends: finding && isMended(finding, before, after),
  };
}

function errorsIn(findings: readonly Finding[]): number {
  return findings.filter(({ severity }) => severity === "error").length;
}

const Weighing = memo(function Weighing(weighed: Weighed): ReactNode {
  const { title, present, merged, replacesEdits, added, mends } = weighed;
  const errors = errorsIn(added);
  const brings =
    added.length === 0
      ? "The rules find nothing new in it."
      : `It adds ${errors > 0 ? plural(errors, "error") : plural(added.length, "finding")}.`;
  const mending =
    mends === null ? "" : mends ? "It mends the finding." : "It does not mend the finding.";
  const isClean = added.length === 0 && mends !== false;
  return (
    <>
      <Callout tone={errors > 0 ? "bad" : isClean ? "good" : "warn"}>
        {mending} {brings}
      </Callout>
      {added.map((one) => (
        <FindingNote
          key={findingKey(one)}
          finding={{ severity: one.severity, message: one.message, remedy: one.remedy }}
        />
      ))}
      {replacesEdits && (
        <Callout tone="warn">It replaces lines that were edited meanwhile.</Callout>
      )}
      <TextDiff title={title} before={present} after={merged} labels={["Now", "The model's"]} />
    </>
  );
});
