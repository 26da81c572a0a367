import { type ReactNode, useState } from "react";
import type { CasesOffer } from "@/lib/assist/task";
import { ASSERTION_TITLES, argumentOf } from "@/lib/behaviour/describe-assertion";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import { toast } from "../ui/toast";
import type { Piece } from "./piece";
import { SheetBody } from "./sheet-body";

interface Props {
  offer: CasesOffer;
  piece: Piece;
  model: string;
  onDone: () => void;
}

interface Row {
  id: string;
  text: string;
  detail?: string;
}

export function CasesOfferView({ offer, piece, model, onDone }: Props): ReactNode {
  const [declined, setDeclined] = useState<string[]>([]);
  const isKept = ({ id }: { id: string }) => !declined.includes(id);
  const triggerCases = offer.triggerCases.filter(isKept);
  const behaviourCases = offer.behaviourCases.filter(isKept);
  const count = triggerCases.length + behaviourCases.length;

  function accept(): void {
    piece.addCases({ ...offer, triggerCases, behaviourCases }, model);
    const next = triggerCases.length > 0 ? " Confirm the prompts on the Routing tab." : "";
    toast.success(`Added ${plural(count, "case")}.${next}`);
    onDone();
  }
  const buttons = (
    <>
      <Button onClick={onDone}>Reject</Button>
      <Button tone="primary" disabled={count === 0} onClick={accept}>
        Add {plural(count, "case")}
      </Button>
    </>
  );
  return (
    <SheetBody buttons={buttons}>
      {groupsOf(offer).map(({ title, aside, rows }) => (
        <Panel key={title} title={title} aside={aside}>
          {rows.map(({ id, text, detail }) => (
            <label
              key={id}
              className="flex items-start gap-2.5 px-3.5 py-1.5 has-checked:bg-good/5"
            >
              <input
                type="checkbox"
                className="mt-1 shrink-0 accent-accent"
                checked={isKept({ id })}
                onChange={({ target }) =>
                  setDeclined(
                    target.checked ? declined.filter((one) => one !== id) : [...declined, id],
                  )
                }
              />
              <span dir="auto" className="wrap-anywhere min-w-0 whitespace-pre-wrap">
                {text}
                {detail && <span className="block text-muted text-xs">{detail}</span>}
              </span>
            </label>
          ))}
        </Panel>
      ))}
    </SheetBody>
  );
}

function groupsOf({
  triggerCases,
  behaviourCases,
}: CasesOffer): { title: string; aside?: string; rows: Row[] }[] {
  const prompts = (should: boolean): Row[] =>
    triggerCases.flatMap(({ id, prompt, shouldTrigger }) =>
      shouldTrigger === should ? { id, text: prompt } : [],
    );
  const tests = behaviourCases.map(({ id, input, assertions }) => ({
    id,
    text: input,
    detail: assertions.map((one) => `${ASSERTION_TITLES[one.kind]}: ${argumentOf(one)}`).join("\n"),
  }));
  return [
    { title: "Prompts it should get", aside: "Unconfirmed", rows: prompts(true) },
    { title: "Prompts it should not get", aside: "Unconfirmed", rows: prompts(false) },
    { title: "Behaviour cases", rows: tests },
  ].filter(({ rows }) => rows.length > 0);
}
