import { clip } from "@/lib/text/clip";
import { plural } from "@/lib/text/plural";
import type { Judgement, RouteResult } from "../routing/judge-routes";
import { summaryLine } from "./file-lines";
import { type Line, toned } from "./line";
import { describeWhy, rankingLines } from "./routing-lines";

const INDENT = " ".repeat("fail  ".length);

export function promptLines(result: RouteResult): Line[] {
  const verdict = result.chosen ? `It goes to ${result.chosen}` : "No agent fits";
  return [...rankingLines(result), [], summaryLine([verdict])];
}

/** A case that passed takes no line. */
export function caseLines({
  prompt,
  place,
  expected,
  chosen,
  ranking,
  passed,
}: RouteResult): Line[] {
  if (passed) return [];
  const [best] = ranking;
  const nearest = !chosen && best ? ` (the nearest is ${best.name})` : "";
  const why = best ? describeWhy(best.why) : "";
  return [
    [
      passed === null ? toned("dim", "route ") : toned("red", "fail  "),
      toned("bold", `${place}:1`),
      `  ${clip(prompt, 100)}`,
    ],
    [
      `${INDENT}goes to `,
      toned("cyan", chosen ?? "nobody"),
      nearest,
      passed === null ? "" : `, not ${expected ?? "nobody"}`,
      toned("dim", why && `: ${why}`),
    ],
  ];
}

export function judgementLine({ results, judged, failed, top1 }: Judgement, refused: number): Line {
  return summaryLine([
    plural(results.length, "prompt"),
    judged > 0 && `${judged - failed} passed, ${failed} failed`,
    top1 !== null && `top-1 ${top1.toFixed(3)}`,
    refused > 0 && `${refused} refused`,
  ]);
}
