import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import type { Reason } from "@/lib/team/design/team-proposal";
import { QUESTION_TEXTS } from "@/lib/team/discovery";
import { Sentence } from "../../ui/sentence";

/** Why something was proposed, with the answer that led to it. */
export function Reasons({ reasons }: { reasons: readonly Reason[] }): ReactNode {
  return (
    <ul className="flex flex-col gap-1.5 empty:hidden">
      {reasons.map(({ subject, question, answer, because }) => (
        <li key={`${subject} ${because} ${answer}`} className="flex gap-2 text-xs">
          <Lightbulb className="my-0.5 size-3.5 text-accent" />
          <p className="wrap-anywhere min-w-0">
            <Sentence text={because} />
            <span title={answer} className="line-clamp-1 text-muted">
              {QUESTION_TEXTS[question]} <q>{answer}</q>
            </span>
          </p>
        </li>
      ))}
    </ul>
  );
}
