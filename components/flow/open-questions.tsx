import { dequal } from "dequal";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { Badge } from "../ui/badge";
import { type Flow, withAnswers } from "./flow-state";

interface Props {
  flow: Flow;
  onChange: (flow: Flow) => void;
}

export function OpenQuestions({ flow, onChange }: Props): ReactNode {
  function choose(question: Flow["questions"][number], chosen: number): void {
    const untouched = { ...flow.answers, ...question.options[question.chosen]?.change };
    if (!dequal(untouched, flow.answers)) {
      const action = { label: "Undo", onClick: () => onChange(flow) };
      toast("That choice replaced answers that you had edited.", { action });
    }
    onChange({
      ...withAnswers(flow, question.options[chosen]?.change ?? {}),
      questions: flow.questions.map((each) => (each === question ? { ...each, chosen } : each)),
    });
  }

  return flow.questions.map((question) => (
    <fieldset key={question.id} className="rounded-lg border border-accent/40 bg-accent/5 p-3.5">
      <legend className="float-left w-full font-semibold">{question.question}</legend>
      <p className="clear-both mb-2 text-muted text-xs">{question.background}</p>
      {question.options.map(({ label }, index) => (
        <label key={label} className="flex min-h-7 items-center gap-2">
          <input
            type="radio"
            name={question.id}
            checked={question.chosen === index}
            onChange={() => choose(question, index)}
          />
          {label}
          {index === question.recommended && <Badge>Recommended</Badge>}
        </label>
      ))}
    </fieldset>
  ));
}
