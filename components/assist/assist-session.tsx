import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { type Section, sectionsOf } from "@/lib/assist/sections";
import { LONGEST_INSTRUCTION, type Task } from "@/lib/assist/task";
import { TextInput } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Select } from "../ui/select";
import { Sentence } from "../ui/sentence";
import { CasesOfferView } from "./cases-offer";
import type { Desk, Wish } from "./desk";
import { pieceOf } from "./piece";
import { SheetBody } from "./sheet-body";
import { TextOfferView } from "./text-offer";
import { useOffer } from "./use-offer";
import { Written } from "./written";

interface Props {
  desk: Desk;
  wish: Wish;
  member: string | null;
  isLast: boolean;
  onDone: () => void;
}

const WHOLE = "";

/** Asks for one offer, as often as the author likes, until they accept or reject it. */
export function AssistSession({ desk, wish, member, isLast, onDone }: Props): ReactNode {
  const piece = pieceOf(desk, member);
  const { attempt, start, stop } = useOffer(desk.slug);
  const [instruction, setInstruction] = useState("");
  const [chosen, choose] = useState(WHOLE);
  const [line] = useState(() => lineOf(desk, wish));
  const sections = wish.kind === "rewrite" ? optionsFor(sectionsOf(piece.text("prompt"))) : [];
  const place = sections.findIndex(({ value }) => value === chosen);

  function taskOf(): Task {
    if (wish.kind === "rewrite")
      return { kind: "rewrite", section: place < 0 ? null : place, instruction };
    if (wish.kind !== "mend") return { kind: wish.kind, instruction };
    const { rule, message, remedy, field } = wish.finding;
    const mended = field?.endsWith("prompt") ? "prompt" : "description";
    return { kind: "mend", field: mended, rule, message, remedy, line, instruction };
  }
  const ask = (): void => void start(piece.subject, taskOf());
  // Only a rewrite has something to choose first.
  const begin = useEffectEvent(() => wish.kind !== "rewrite" && ask());
  useEffect(() => void begin(), []);

  const outcome = attempt?.outcome;
  const isWriting = outcome === null;
  const form = (
    <form
      className="flex flex-wrap gap-2 px-4 pt-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (isWriting) stop();
        else ask();
      }}
    >
      {sections.length > 0 && (
        <Select
          aria-label="Section"
          className="w-full"
          options={[{ value: WHOLE, label: "The whole prompt" }, ...sections]}
          value={place < 0 ? WHOLE : chosen}
          onChange={choose}
        />
      )}
      <TextInput
        aria-label="Instruction"
        placeholder="An instruction, if you have one"
        maxLength={LONGEST_INSTRUCTION}
        className="h-8 flex-1 basis-40"
        value={instruction}
        onChange={setInstruction}
      />
      <Button type="submit" tone={attempt ? "plain" : "primary"}>
        {isWriting ? "Stop" : attempt ? "Try again" : "Rewrite"}
      </Button>
    </form>
  );

  const shared = { piece, model: attempt?.model ?? "", onDone };
  return (
    <>
      {form}
      <p role="status" className="wrap-anywhere px-4 py-2 text-muted text-xs">
        {isWriting && `${attempt?.model} is writing…`}
        {outcome && outcome.kind !== "none" && `Written by a model: ${attempt.model}.`}
      </p>
      {outcome?.kind === "text" && (
        <TextOfferView
          {...shared}
          offer={outcome}
          finding={wish.kind === "mend" ? wish.finding : null}
        />
      )}
      {outcome?.kind === "cases" && <CasesOfferView {...shared} offer={outcome} />}
      {attempt && (!outcome || outcome.kind === "none") && (
        <SheetBody buttons={!isLast && <Button onClick={onDone}>Skip this member</Button>}>
          {outcome && (
            <Callout tone="bad">
              <Sentence text={`${outcome.message} Your text is as it was. ${outcome.remedy}`} />
            </Callout>
          )}
          {(isWriting || attempt.written) && <Written text={attempt.written} />}
        </SheetBody>
      )}
    </>
  );
}

/** A section is known by its title, so that the choice outlasts edits above it. */
function optionsFor(sections: readonly Section[]): { value: string; label: string }[] {
  return sections.map(({ level, title }, place) => ({
    value: `${sections.slice(0, place).filter((other) => other.title === title).length} ${title}`,
    label: level === 0 ? "The opening" : `${"#".repeat(level)} ${title}`,
  }));
}

function lineOf(desk: Desk, wish: Wish): string {
  if (desk.kind !== "agent" || wish.kind !== "mend" || wish.finding.field !== "prompt") return "";
  return desk.content.files[0].text.split(/\r\n?|\n/)[wish.finding.start.line - 1]?.trim() ?? "";
}
