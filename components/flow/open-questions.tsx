import type { ReactNode } from "react";
import { switchOption } from "@/lib/agent/propose/switch-option";
import { Badge } from "../ui/badge";
import { type Flow, withAnswers } from "./flow-state";
import { useOptionKeys } from "./use-option-keys";

const LETTERS = "ABCDEFGHI";

interface Props {
  flow: Flow;
  onChange: (flow: Flow) => void;
}

export function OpenQuestions({ flow, onChange }: Props): ReactNode {
  useOptionKeys();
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
    <fieldset
      key={question.id}
      data-question
      className="rounded-lg border border-accent/40 bg-accent/5 p-3.5"
    >
      <legend className="float-left w-full font-semibold">{question.question}</legend>
      <p className="clear-both mb-2 text-muted text-xs">{question.background}</p>
      {question.options.map(({ label }, index) => (
        <label key={label} className="flex min-h-7 items-center gap-2">
          <input
            type="radio"
            name={question.id}
            checked={question.chosen === index}
            aria-keyshortcuts={`${index + 1} ${LETTERS[index]}`}
            onChange={() => choose(question, index)}
          />
          <span
            aria-hidden="true"
            title={`Press ${index + 1} or ${LETTERS[index]}`}
            className="rounded border bg-surface px-1 text-muted text-xs"
          >
            {index + 1}
          </span>
          {label}
          {index === question.recommended && <Badge>Recommended</Badge>}
        </label>
      ))}
    </fieldset>
  ));
}
