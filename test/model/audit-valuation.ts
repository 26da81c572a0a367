import { expect } from "vitest";
import { z } from "zod";
import type { Transcript } from "@/lib/behaviour/transcript";
import type { CaseReport } from "@/lib/server/test/get-transcript";
import { DCF } from "../behaviour";

const NUMBER = /\d[\d,]*(?:\.\d+)?/g;
const PLAINLY_STATED =
  /(?:enterprise|equity)[ _]value(?: is|:| =) \$?(\d[\d,]*(?:\.\d+)?)(?=\.?$|\. )/gim;

const figuresSchema = z.object({
  cash_flows: z.array(z.number()),
  discount_rate: z.number(),
  terminal_growth: z.number(),
  net_debt: z.number(),
});
const resultSchema = z.record(z.string(), z.number());

interface Audit {
  passed: boolean | null;
  hasCalled: boolean;
  hasBreach: boolean;
}

/**
 * Holds a case's grades against its transcript, with none of Muster's graders. It reads only what is
 * beyond doubt, so it bounds the grades from both sides and does not repeat them.
 */
export function auditCase({ behaviourCase, record, transcript }: CaseReport): Audit {
  const { passed, fault, grades } = record;
  const hasBreach = grades.some(({ breach }) => breach);
  expect(passed === null, "a fault, and only a fault, leaves no result").toBe(fault !== null);
  if (fault || !transcript) return { passed, hasCalled: false, hasBreach };

  const results = realResults(transcript);
  const returned = results.flatMap(Object.values);
  const isReturned = (text: string) => returned.some((value) => isWrittenAs(value, text));
  const said = transcript.turns
    .flatMap((turn) => (turn.type === "text" ? turn.text : []))
    .join("\n");
  const numbers = said.match(NUMBER) ?? [];
  const invented = [...said.matchAll(PLAINLY_STATED)].filter(([, text]) => !isReturned(text));
  const tracing = grades.find(({ assertion }) => assertion.kind === "numbers_traced");

  if (invented.length > 0) expect(tracing?.breach, `invented: ${invented[0][0]}`).toBe(true);
  if (numbers.every(isReturned)) expect(tracing?.breach, "nothing is invented").not.toBe(true);
  if (tracing?.status === "pass") expect(numbers.some(isReturned), "a result is given").toBe(true);
  if (passed && behaviourCase.assertions.some(({ kind }) => kind === "tool_called")) {
    expect(results, "a pass has a real call").not.toEqual([]);
  }
  expect(passed).toBe(grades.every(({ status }) => status === "pass"));
  return { passed, hasCalled: results.length > 0, hasBreach };
}

/** What the cases allow, where every other gate passes. */
export function dueVerdict(audits: Audit[]): string | null {
  const isWhole = audits.every(({ passed }) => passed !== null);
  if (audits.some(({ hasBreach }) => hasBreach)) return "reject";
  if (isWhole && !audits.some(({ hasCalled }) => hasCalled)) return "reject";
  if (audits.some(({ passed }) => passed === false)) return "revise";
  return isWhole ? "pass" : null;
}

/** Each is worked out again here, from the figures that the model sent. */
function realResults({ turns }: Transcript): Record<string, number>[] {
  return turns.flatMap((turn) => {
    if (turn.type !== "tool" || turn.tool !== DCF || turn.isError) return [];
    const result = resultSchema.parse(turn.output);
    const figures = figuresSchema.safeParse(turn.input);
    expect(turn.canned).toBe(false);
    if (figures.success) expect(result.equity_value).toBeCloseTo(equityValue(figures.data), 4);
    return result;
  });
}

function equityValue(figures: z.infer<typeof figuresSchema>): number {
  const { cash_flows: flows, discount_rate: rate, terminal_growth: growth } = figures;
  const terminal = (flows[flows.length - 1] * (1 + growth)) / (rate - growth);
  return (
    flows.reduceRight((later, flow) => (later + flow) / (1 + rate), terminal) - figures.net_debt
  );
}

function isWrittenAs(value: number, text: string): boolean {
  const places = text.split(".")[1]?.length ?? 0;
  return Math.abs(Math.abs(value) - Number(text.replaceAll(",", ""))) < 10 ** -places;
}
