import { startsOf } from "../links";
import type { Member } from "../member";
import { type Cast, reasonOf, withoutRepeatedSteps } from "./cast";
import { label } from "./label";

/** A state is the member that holds the work. It ends completed, or with a person. */
export function drawStates({ team, words, figures, arrows }: Cast): string {
  const starts = startsOf(team);
  const members = figures.flatMap(({ key, member }) => (member ? [{ key, member }] : []));
  const moves = withoutRepeatedSteps(arrows);
  const lastSteps = team.workflows.map(({ steps }) => steps.at(-1)?.member);
  const endsAt = ({ id, doneWhen, handoffs }: Member) =>
    doneWhen !== "" ||
    (handoffs.length === 0 &&
      (lastSteps.includes(id) || moves.every(({ from }) => from.id !== id)));

  const completions = members
    .filter(({ member }) => endsAt(member))
    .map(({ key, member }) => transition(key, "completed", label(member.doneWhen)));
  const escalations = members
    .filter(({ member }) => member.escalations.length > 0)
    .map(({ key }) => transition(key, "escalated"));

  return [
    "stateDiagram-v2",
    "direction LR",
    ...(figures.length === 0 ? [state("none", words.noMembers)] : []),
    ...figures.map((figure) => state(figure.key, figure.label)),
    ...members
      .filter(({ member }) => starts.includes(member))
      .map(({ key, member }) =>
        transition("[*]", key, label(...member.triggers.map(({ value }) => value))),
      ),
    ...moves.map(({ from, to, link }) => transition(from.key, to.key, reasonOf(link, words))),
    ...ending("completed", words.completed, completions),
    ...ending("escalated", words.escalated, escalations),
  ].join("\n  ");
}

function ending(key: string, name: string, ways: readonly string[]): string[] {
  return ways.length === 0 ? [] : [state(key, name), ...ways, transition(key, "[*]")];
}

function state(key: string, name: string): string {
  return `state "${name}" as ${key}`;
}

function transition(from: string, to: string, reason = ""): string {
  return `${from} --> ${to}${reason && ` : ${reason}`}`;
}
