import { findMember, type Step, type Team } from "../team";
import { WORDS } from "./words";

/** A workflow's step as one line of plain text. */
export function describeStep(team: Team, step: Step): string {
  const words = WORDS[team.language];
  const nameOf = (id: string) => findMember(team, id)?.role || id;
  // A member with two steps in a row hands nothing to itself.
  const placeOf = (id: string) => (id === step.member ? "" : (words.places.get(id) ?? nameOf(id)));
  const from = placeOf(step.inputFrom);
  const to = placeOf(step.outputTo);
  const notes = [
    from && words.from(from),
    to && words.to(to),
    step.timeoutSeconds === null ? "" : words.timeout(step.timeoutSeconds),
    step.onFailure ? words.onFailure[step.onFailure] : "",
  ].filter((note) => note !== "");
  return words.step(nameOf(step.member) || words.unnamed, step.action, notes);
}
