export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** By its centre. */
export type Box = Point & Size;

/** How much of an edge's sideways run shows in where it meets a node, so that several fan out. */
const FAN = 0.12;

/**
 * An SVG path from one box to another, straight through its label. It leaves, passes each bend
 * and arrives along the direction of the layout, so that an edge is easy to follow among many.
 */
export function traceRoute(
  ends: readonly [Box, Box],
  bends: readonly Point[],
  label: Box,
  isUpright: boolean,
): { line: string; arrow: string } {
  // Upright layouts are traced on their side, and turned back at the end.
  const turn = <Shape extends Point>(shape: Shape): Shape => (isUpright ? turned(shape) : shape);
  const [from, to] = [turn(ends[0]), turn(ends[1])];
  const middle = turn(label);
  const reach = (Math.sign(to.x - from.x) * middle.width) / 2;
  const inner = bends.map(turn).flatMap(({ x, y }) =>
    x === middle.x && reach !== 0
      ? [
          { x: x - reach, y: middle.y },
          { x: x + reach, y: middle.y },
        ]
      : { x, y },
  );
  const [first = to, last = from] = [inner[0], inner.at(-1)];
  const tip = sideOf(to, last);
  const points = [sideOf(from, first), ...inner, tip];

  const at = (x: number, y: number) => (isUpright ? `${y} ${x}` : `${x} ${y}`);
  const line = points.map(({ x, y }, index) => {
    const before = points[index - 1];
    if (!before) return `M${at(x, y)}`;
    const half = (before.x + x) / 2;
    return `C${at(half, before.y)} ${at(half, y)} ${at(x, y)}`;
  });
  const base = tip.x + (last.x < to.x ? -7 : 7);
  const arrow = `M${at(tip.x, tip.y)}L${at(base, tip.y - 3.5)}L${at(base, tip.y + 3.5)}Z`;
  return { line: line.join(""), arrow };
}

function turned<Shape extends Point & Partial<Size>>(shape: Shape): Shape {
  return { ...shape, x: shape.y, y: shape.x, width: shape.height, height: shape.width };
}

function sideOf(box: Box, towards: Point): Point {
  const room = box.height / 2 - 6;
  const offset = (towards.y - box.y) * (Math.abs(towards.y - box.y) < room ? 1 : FAN);
  return {
    x: box.x + ((towards.x < box.x ? -1 : 1) * box.width) / 2,
    y: box.y + Math.max(-room, Math.min(room, offset)),
  };
}
