import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from "d3-force";
import type { Cluster } from "./cluster-overlaps";
import { boxWidthAmong, CLUSTER_WIDTH, NODE_BOX } from "./node-box";

export interface Place {
  name: string;
  /** Of its dot, as a percentage of the cluster's width. */
  x: number;
  /** Of its dot, in pixels. */
  y: number;
  /** The name stands on the side away from the middle, where fewer lines run. */
  isLabelAbove: boolean;
}

interface Body extends SimulationNodeDatum {
  name: string;
  x: number;
  y: number;
}

const TICKS = 150;
const BOX_HEIGHT = NODE_BOX.dot + NODE_BOX.label;
const MARGIN = 6;

/** The same cluster always gives the same picture, as d3-force seeds its own randomness. */
export function layOutCluster(cluster: Cluster): { places: Place[]; height: number } {
  const bodies = cluster.names.length === 2 ? sideBySide(cluster.names) : simulate(cluster);
  const boxWidth = boxWidthAmong(bodies.length);
  const left = Math.min(...bodies.map(({ x }) => x));
  const width = Math.max(...bodies.map(({ x }) => x)) - left || 1;
  const middle = bodies.reduce((sum, { y }) => sum + y, 0) / bodies.length;

  // Forces keep circles apart, but names are wide. From the top down, each box clears those above.
  const boxes: { name: string; x: number; top: number; isLabelAbove: boolean }[] = [];
  for (const body of bodies.toSorted((a, b) => a.y - b.y)) {
    const x = boxWidth / 2 + ((body.x - left) / width) * (CLUSTER_WIDTH - boxWidth);
    const isLabelAbove = body.y < middle;
    const bottoms = boxes
      .filter((box) => Math.abs(box.x - x) < boxWidth)
      .map(({ top }) => top + BOX_HEIGHT);
    const top = Math.max(body.y - dotOffset(isLabelAbove), ...bottoms);
    boxes.push({ name: body.name, x, top, isLabelAbove });
  }
  const shift = MARGIN - Math.min(...boxes.map(({ top }) => top));
  return {
    places: boxes.map(({ name, x, top, isLabelAbove }) => ({
      name,
      x: Math.round((x / CLUSTER_WIDTH) * 1000) / 10,
      y: Math.round(top + shift + dotOffset(isLabelAbove)),
      isLabelAbove,
    })),
    height: Math.ceil(Math.max(...boxes.map(({ top }) => top)) + shift + BOX_HEIGHT + MARGIN),
  };
}

function dotOffset(isLabelAbove: boolean): number {
  return NODE_BOX.dot / 2 + (isLabelAbove ? NODE_BOX.label : 0);
}

function sideBySide(names: readonly string[]): Body[] {
  return names.map((name, x) => ({ name, x, y: 0 }));
}

function simulate({ names, overlaps }: Cluster): Body[] {
  // d3 places a body itself, on a spiral, where its position is not a number.
  const bodies = names.map((name): Body => ({ name, x: Number.NaN, y: Number.NaN }));
  const links = overlaps.map(({ a, b, score }) => ({ source: a, target: b, score }));
  const pull = forceLink<Body, (typeof links)[number]>(links)
    .id(({ name }) => name)
    .distance(({ score }) => 80 - 30 * score);
  forceSimulation(bodies)
    .stop()
    .alphaDecay(0.04)
    .force("link", pull)
    .force("charge", forceManyBody().strength(-140))
    .force("collide", forceCollide(BOX_HEIGHT / 2))
    .force("x", forceX().strength(0.08))
    .force("y", forceY().strength(0.08))
    .tick(TICKS);
  return bodies;
}
