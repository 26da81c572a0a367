import type { Cast } from "./cast";
import { edge, figureNode, flowchart, node } from "./flowchart";

/** One line for each pair of members that talk: solid for a handoff, dotted for the rest. */
export function drawTalks({ team, words, figures, arrows }: Cast): string {
  if (figures.length === 0) return flowchart("TB", [node("none", words.noMembers, "pill")]);
  const pairs = new Map<string, { from: string; to: string; arrow: string }>();
  for (const { from, to, link } of arrows) {
    const arrow = link.kind === "handoff" ? "-->" : "-.->";
    const [pair, reverse] = [`${from.key} ${to.key}`, pairs.get(`${to.key} ${from.key}`)];
    if (pairs.has(pair)) continue;
    if (reverse?.arrow === arrow) reverse.arrow = `<${arrow}`;
    else if (!reverse?.arrow.startsWith("<"))
      pairs.set(pair, { from: from.key, to: to.key, arrow });
  }
  return flowchart("TB", [
    ...figures.flatMap((figure) =>
      figureNode(figure, figure.id === team.coordinator ? "pill" : "box"),
    ),
    ...Array.from(pairs.values(), ({ from, to, arrow }) => edge(from, arrow, to)),
  ]);
}
