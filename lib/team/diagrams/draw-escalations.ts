import { calledBy } from "../titles";
import type { Cast, Figure } from "./cast";
import { edge, figureNode, flowchart, node } from "./flowchart";
import { label } from "./label";

/** From each member, by each of its conditions, to the person who is called in. */
export function drawEscalations(cast: Cast): string {
  const paths = cast.figures.flatMap((figure) => pathsFrom(figure, cast));
  if (paths.length === 0) return flowchart("LR", [node("none", cast.words.noEscalations, "pill")]);
  const people = [...new Set(paths.map(({ person }) => person))];
  const keyOf = (person: string) => `person${people.indexOf(person) + 1}`;
  return flowchart("LR", [
    ...[...new Set(paths.map(({ figure }) => figure))].flatMap((figure) => figureNode(figure)),
    ...people.map((person) => node(keyOf(person), person, "pill")),
    ...paths.map(({ figure, arrow, person, when }) => edge(figure.key, arrow, keyOf(person), when)),
  ]);
}

interface Path {
  figure: Figure;
  arrow: string;
  when: string;
  person: string;
}

function pathsFrom(figure: Figure, { team, words }: Cast): Path[] {
  const own = (figure.member?.escalations ?? []).map(
    ({ condition, channel, slaMinutes, ...called }) => ({
      figure,
      arrow: "-->",
      when: label(condition) || words.always,
      person:
        label(
          [calledBy(called), channel].filter((part) => part !== "").join(" · "),
          slaMinutes === null ? "" : words.within(slaMinutes),
        ) || words.escalated,
    }),
  );
  const failures = team.workflows
    .filter(({ steps }) =>
      steps.some(({ member, onFailure }) => member === figure.id && onFailure === "escalate"),
    )
    .map(({ name }) => ({
      figure,
      arrow: "-.->",
      when: label(words.stepFails(name || words.unnamed)),
      person: words.escalated,
    }));
  return [...own, ...failures];
}
