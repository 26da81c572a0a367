import type { Question } from "../discovery";
import type { Team } from "../team";
import type { TemplateId } from "../templates/templates";

/** One decision of the design, and the words that led to it. */
export interface Reason {
  /** `name`, `pattern`, `member:<id>`, `policies`, `escalations`, `criteria`, `failure-modes`, `stores`. */
  subject: string;
  question: Question;
  /** The person's words, verbatim. */
  answer: string;
  because: string;
}

export interface TeamProposal {
  team: Team;
  reasons: Reason[];
  nearest: TemplateId | null;
  advice: string[];
}
