import { findMember, type Step, type Team } from "../team";
import { WORDS } from "./words";

/** A workflow's step as one line of plain text. */
export function describeStep(team: Team, step: Step): string {
  const words = WORDS[team.language];
  const nameOf = (id: string) => findMember(team, id)?.role || id;
  const notes = [
    step.inputFrom && words.from(nameOf(step.inputFrom)),
    step.outputTo && words.to(nameOf(step.outputTo)),
    step.timeoutSeconds === null ? "" : words.timeout(step.timeoutSeconds),
    step.onFailure ? words.onFailure[step.onFailure] : "",
  ].filter((note) => note !== "");
  return words.step(nameOf(step.member) || words.unnamed, step.action, notes);
}
