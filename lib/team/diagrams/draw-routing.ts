import { startsOf } from "../links";
import { type Cast, type Figure, reasonOf, withoutRepeatedSteps } from "./cast";
import { edge, figureNode, flowchart, node } from "./flowchart";
import { label } from "./label";

/** A tree: each member's decision is drawn once, and any other way to that member ends in a leaf. */
export function drawRouting({ team, words, figures, arrows }: Cast): string {
  if (figures.length === 0) return flowchart("LR", [node("none", words.noMembers, "pill")]);
  const moves = withoutRepeatedSteps(arrows);
  const lines: string[] = [];
  const drawn = new Set<Figure>();
  let leaves = 0;

  const grow = (root: Figure): void => {
    const queue = [root];
    drawn.add(root);
    for (const figure of queue) {
      const branches = moves.filter(({ from }) => from === figure);
      const doneWhen = label(figure.member?.doneWhen ?? "");
      const decides = branches.length > 1 || doneWhen !== "";
      lines.push(...figureNode(figure, decides ? "decision" : "box"));
      for (const { to, link } of branches) {
        const key = drawn.has(to) ? `leaf${++leaves}` : to.key;
        if (drawn.has(to)) lines.push(node(key, `↪ ${to.label}`, "pill"));
        else queue.push(to);
        drawn.add(to);
        const arrow = link.kind === "handoff" ? "-->" : "-.->";
        lines.push(edge(figure.key, arrow, key, reasonOf(link, words)));
      }
      if (doneWhen === "") continue;
      const key = `leaf${++leaves}`;
      lines.push(node(key, words.completed, "pill"), edge(figure.key, "-->", key, doneWhen));
    }
  };

  const starts = startsOf(team).flatMap((start) =>
    figures.filter(({ member }) => member === start),
  );
  for (const figure of [...starts, ...figures]) {
    if (drawn.has(figure)) continue;
    grow(figure);
    if (!starts.includes(figure)) continue;
    const key = `${figure.key}input`;
    lines.push(node(key, words.input, "pill"), edge(key, "-->", figure.key));
  }
  return flowchart("LR", lines);
}
