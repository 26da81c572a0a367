import type { ReactNode } from "react";
import { switchOption } from "@/lib/agent/propose/switch-option";
import { Badge } from "../ui/badge";
import { type Flow, withAnswers } from "./flow-state";

interface Props {
  flow: Flow;
  onChange: (flow: Flow) => void;
}

export function OpenQuestions({ flow, onChange }: Props): ReactNode {
  function choose(question: Flow["questions"][number], chosen: number): void {
    const [from = {}, to = {}] = [question.chosen, chosen].map(
      (at) => question.options[at]?.change,
    );
    onChange({
      ...withAnswers(flow, to),
      answers: switchOption(flow.answers, from, to),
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
