import { Scale } from "lucide-react";
import { type ReactNode, useState } from "react";
import { z } from "zod";
import { listOf } from "@/lib/rules/wording";
import type { Fields } from "@/lib/team/conditions/fields";
import { valueInWords } from "@/lib/team/conditions/in-words";
import { needsJudgement } from "@/lib/team/conditions/inspect";
import { formulaOf, linesOf } from "@/lib/team/conditions/lines";
import {
  leftBehind,
  moveThreshold,
  type ThresholdMove,
} from "@/lib/team/conditions/move-threshold";
import type { Team } from "@/lib/team/team";
import { plural } from "@/lib/text/plural";
import { FieldGroup } from "../../fields/field";
import { Button } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { useKeptState } from "../../ui/use-kept-state";
import { ConditionLines } from "./condition-lines";
import { FormulaBox } from "./formula-box";
import type { Part } from "./part";
import { useSpelling } from "./use-spelling";

const choiceSchema = z.boolean();

interface Props {
  part: Part<string>;
  label: string;
  hint?: string;
  /** The conditions that are a single word or none, by their text, with what each is called. */
  keywords?: Record<string, string>;
  /** What it can ask about. */
  fields: Fields;
  /** Given where a limit that is changed here may stand in other rules too. */
  team?: Part<Team>;
}

/** A condition as lines of choices, or as a formula for those who ask and where lines cannot say it. */
export function ConditionField(props: Props): ReactNode {
  const { part, label, hint, keywords = { "": "Always" }, fields, team } = props;
  const [prefersFormulas, setPrefersFormulas] = useKeptState("muster:formulas", choiceSchema);
  // A formula that comes right as it is typed must not turn into lines under the cursor.
  const [isTyping, setTyping] = useState(false);
  const [move, setMove] = useState<ThresholdMove | null>(null);
  const [group, setGroup] = useSpelling(part.field, linesOf, (lines) =>
    lines ? formulaOf(lines) : undefined,
  );
  const lines = prefersFormulas || isTyping ? null : group;

  function switchView(): void {
    setTyping(false);
    setPrefersFormulas(lines !== null);
  }

  return (
    <div className="relative col-span-full">
      <FieldGroup name={part.name} label={label} hint={hint}>
        {lines ? (
          <ConditionLines
            group={lines}
            onChange={setGroup}
            fields={fields}
            keywords={keywords}
            label={label}
            onMoved={setMove}
          />
        ) : (
          <FormulaBox
            label={label}
            placeholder={keywords[""] ?? ""}
            value={part.value}
            fields={[...fields.keys()]}
            onChange={(text) => {
              setTyping(true);
              part.set(text);
            }}
          />
        )}
        {lines && formulaOf(lines) === undefined && (
          <p className="text-muted text-xs">
            Finish each line, with a value or a few words. Until then the last whole rule stands.
          </p>
        )}
        {needsJudgement(part.value) && (
          <p className="flex items-center gap-1.5 text-muted text-xs">
            <Scale className="size-3.5 text-accent" /> Needs judgement
          </p>
        )}
        {team && move && move.from !== move.to && <OldLimit team={team} move={move} />}
        {group && (
          <button
            type="button"
            className="-top-0.5 absolute right-0 h-6 text-muted text-xs hover:text-ink hover:underline"
            onClick={switchView}
          >
            {lines ? "Show formulas" : "Show choices"}
          </button>
        )}
      </FieldGroup>
    </div>
  );
}

function OldLimit({ team, move }: { team: Part<Team>; move: ThresholdMove }): ReactNode {
  const { rules, prompts } = leftBehind(team.value, move);
  if (rules === 0 && prompts.length === 0) return null;
  const [from, to] = [move.from, move.to].map(valueInWords);
  const action = rules > 0 && (
    <Button size="small" onClick={() => team.update((before) => moveThreshold(before, move))}>
      Use {to} there too
    </Button>
  );
  return (
    <Callout tone="warn" action={action}>
      {rules > 0 && `${plural(rules, "other rule still uses", "other rules still use")} ${from}. `}
      {prompts.length > 0 && `${from} is also in the prompt of ${listOf(prompts)}.`}
    </Callout>
  );
}
