import type { Figure } from "./figures";
import type { Reading } from "./numerals";

/** A figure in its sentence. */
export interface Mention {
  figure: Figure;
  passage: string;
}

export const HEDGE =
  "(?:about|around|approx(?:\\.|imately)?|roughly|nearly|almost|circa|ca\\.|some|close to|etwa|rund|environ|[~≈]|大?约为?|大概|接?近)";
const ABOVE = "(?:over|above|more than|greater than|at least|exceeds?|north of|[>≥]=?|超过|高于)";
const BELOW = "(?:under|below|less than|at most|up to|[<≤]=?|低于|不到)";
export const BOUND = `(?:${ABOVE}|${BELOW})`;

const IS_HEDGED = new RegExp(`(?:${HEDGE}|${BOUND}) ?$`, "i");
const IS_ABOVE = new RegExp(`${ABOVE} ?(?:the |our |your )?$`, "i");
const IS_BELOW = new RegExp(`${BELOW} ?(?:the |our |your )?$`, "i");
const FALL =
  /\b(?:los[st]|losing|negative|deficit|short|down|declin|decreas|drop|fall|fell|lower|less|below|under|over(?:valued|drawn)|destroy|shr[aiu]nk|reduc|owe)|[亏负降跌减]/i;
const SLACK = 1e-9;

export function leadOf({ figure, passage }: Mention): string {
  return passage.slice(Math.max(0, figure.start - 160), figure.start);
}

/** Whether the figure is `value`, written for people. `units` are those that `value` may be in. */
export function agrees(mention: Mention, value: number, units: readonly number[]): boolean {
  const { figure, passage } = mention;
  if (figure.sign === "minus" && value > 0) return false;
  if (figure.sign === "plus" && value < 0 && !FALL.test(passage)) return false;
  const isHedged =
    IS_HEDGED.test(leadOf(mention)) || /^ ?(?:左右|多|or so)/.test(passage.slice(figure.end));
  return restated(figure, Math.abs(value), units).some((exact) =>
    figure.readings.some((reading) => isRounded(reading, exact, figure.scale > 1, isHedged)),
  );
}

/** "Above the threshold of 70" is true of 85, though it does not state it. */
export function bounds(mention: Mention, value: number): boolean {
  const limit = (mention.figure.readings[0]?.value ?? 0) * mention.figure.scale;
  const lead = leadOf(mention);
  return (IS_ABOVE.test(lead) && value >= limit) || (IS_BELOW.test(lead) && value <= limit);
}

/** Whether the figure is `value` to the digit, as a number is when it is merely repeated. */
export function repeats(figure: Figure, value: number, units: readonly number[]): boolean {
  return restated(figure, Math.abs(value), units).some((exact) =>
    figure.readings.some((reading) => Math.abs(reading.value - exact) <= exact * SLACK),
  );
}

/** What the figure's digits would be, for each unit that the value may be in. */
function restated(
  { scale, isMoney, readings }: Figure,
  value: number,
  units: readonly number[],
): number[] {
  if (scale < 1) return [value / scale, (value * 0.01) / scale];
  if (scale > 1) {
    // With no word on the unit, a tool that says 12.5 may well mean 12.5 million.
    return [1, ...(units.length > 0 ? units : [scale])].map((unit) => (value * unit) / scale);
  }
  const isPrecise = readings.some(({ value: written, step }) => written / step >= 10);
  const percentages = !isMoney && isPrecise ? [value < 1 ? value * 100 : value / 100] : [];
  return [value, ...percentages, ...units.flatMap((unit) => [value * unit, value / unit])];
}

function isRounded(
  { value, step }: Reading,
  exact: number,
  isScaled: boolean,
  isHedged: boolean,
): boolean {
  const error = Math.abs(value - exact);
  if (error <= exact * SLACK) return true;
  if (value === 0) return step < 1 && error <= step / 2;
  const share = error / exact;
  const digits = String(Math.round(value / step));
  const significant = digits.replace(/0+$/, "").length;
  if (error <= (step / 2) * (1 + SLACK)) return share <= (isScaled && !isHedged ? 0.05 : 0.15);
  // Cut short, where it should have been rounded.
  if (value < exact && error < step && digits.length >= 3 && share <= 0.005) return true;

  // Closing zeros may be rounding, but a flat "80" is not a way to say 84.
  const coarse = step < 1 ? step : step * 10 ** (digits.length - significant);
  if (isHedged) return error < coarse && share <= 0.1;
  return (
    error <= coarse / 2 && (share <= 0.01 || (significant >= 2 && (value >= 1000 || isScaled)))
  );
}
