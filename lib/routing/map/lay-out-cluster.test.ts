import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Overlap } from "../router";
import { clusterOverlaps, themeOf } from "./cluster-overlaps";
import { layOutCluster } from "./lay-out-cluster";
import { boxWidthAmong, CLUSTER_WIDTH, NODE_BOX } from "./node-box";

function overlap(a: string, b: string, score: number, ...phrases: string[]): Overlap {
  return { a, b, score, phrases: { a: phrases, b: phrases } };
}

const anyOverlaps = fc
  .array(fc.tuple(fc.nat(24), fc.nat(24), fc.integer({ min: 30, max: 100 })), { maxLength: 60 })
  .map((rows) =>
    rows
      .filter(([a, b]) => a !== b)
      .map(([a, b, score]) => overlap(`n${a}`, `n${b}`, score / 100))
      .sort((x, y) => y.score - x.score),
  );

describe("clusterOverlaps", () => {
  it("puts the cluster with the most trouble first, under the phrases to blame", () => {
    const clusters = clusterOverlaps([
      overlap("x", "y", 0.7, "tax"),
      overlap("a", "b", 0.6, "Slow queries", "indexes"),
      overlap("b", "c", 0.5, "queries", "slow queries"),
    ]);
    expect(clusters.map(({ names }) => names)).toEqual([
      ["a", "b", "c"],
      ["x", "y"],
    ]);
    expect(clusters.map((one) => themeOf(one, 2))).toEqual([["slow queries", "indexes"], ["tax"]]);
  });

  it("cuts a long chain into legible clusters", () => {
    const chain = Array.from({ length: 19 }, (_, n) => overlap(`n${n}`, `n${n + 1}`, 0.5));
    expect(clusterOverlaps(chain).map(({ names }) => names.length)).toEqual([8, 8, 4]);
  });
});

describe("layOutCluster", () => {
  it("draws every overlapping agent once, inside its cluster, clear of the others and the same each time", () => {
    const height = NODE_BOX.dot + NODE_BOX.label;
    const holds = fc.property(anyOverlaps, (overlaps) => {
      const clusters = clusterOverlaps(overlaps);
      const layouts = clusters.map(layOutCluster);
      expect(clusters.map(layOutCluster)).toEqual(layouts);
      expect(layouts.flatMap(({ places }) => places.map(({ name }) => name)).sort()).toEqual(
        [...new Set(overlaps.flatMap(({ a, b }) => [a, b]))].sort(),
      );
      for (const layout of layouts) {
        const boxes = layout.places.map(({ x, y, isLabelAbove }) => ({
          x: (x / 100) * CLUSTER_WIDTH,
          top: y - NODE_BOX.dot / 2 - (isLabelAbove ? NODE_BOX.label : 0),
        }));
        // Positions are rounded, so boxes may touch by a pixel.
        const touching = boxes.filter((a) =>
          boxes.some(
            (b) =>
              a !== b &&
              Math.abs(a.x - b.x) < boxWidthAmong(boxes.length) - 1 &&
              Math.abs(a.top - b.top) < height - 1,
          ),
        );
        expect(touching).toEqual([]);
        expect(boxes.every(({ top }) => top >= 0 && top + height <= layout.height)).toBe(true);
      }
    });
    fc.assert(holds, { seed: 6, numRuns: 25 });
  });
});
