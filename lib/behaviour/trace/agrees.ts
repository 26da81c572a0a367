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

/** How far a figure may be from a value: rounded at its last digit, or to closing zeros as well. */
export type Latitude = "digit" | "zeros";

/** Whether the figure is one of `values`, written for people. `units` are those that they may be in. */
export function agrees(
  mention: Mention,
  values: readonly number[],
  units: readonly number[],
  latitude: Latitude = "zeros",
): boolean {
  const { figure, passage } = mention;
  const mayBeNegative = figure.sign !== "plus" || FALL.test(passage);
  const isHedged =
    IS_HEDGED.test(leadOf(mention)) || /^ ?(?:左右|多|or so)/.test(passage.slice(figure.end));
  const manner = { isScaled: figure.scale > 1, isHedged, latitude };
  return factorsOf(figure, units).some(({ by, below }) =>
    figure.readings.some((reading) =>
      values.some((value) => {
        const size = Math.abs(value);
        const fitsSign = value < 0 ? mayBeNegative : figure.sign !== "minus";
        return fitsSign && size < below && isRounded(reading, size * by, manner);
      }),
    ),
  );
}

/** "Above the threshold of 70" is true of 85, though it does not state it. */
export function bounds(mention: Mention, value: number): boolean {
  const limit = (mention.figure.readings[0]?.value ?? 0) * mention.figure.scale;
  const lead = leadOf(mention);
  return (IS_ABOVE.test(lead) && value >= limit) || (IS_BELOW.test(lead) && value <= limit);
}

/** Whether the figure is one of `values` to the digit, as a number is when it is merely repeated. */
export function repeats(
  figure: Figure,
  values: readonly number[],
  units: readonly number[],
): boolean {
  const written = figure.readings[0]?.value ?? 0;
  return factorsOf(figure, [1, ...units]).some(({ by, below }) =>
    values.some(
      (value) =>
        Math.abs(value) < below && Math.abs(Math.abs(value) * by - written) <= written * SLACK,
    ),
  );
}

/** What turns a value into the figure's digits, for each unit that it may be in. */
function factorsOf(
  { scale, isMoney, readings }: Figure,
  units: readonly number[],
): { by: number; below: number }[] {
  const any = (factors: number[]) => factors.map((by) => ({ by, below: Number.POSITIVE_INFINITY }));
  if (scale < 1) return any([1 / scale, 0.01 / scale]);
  // With no word on the unit, a tool that says 12.5 may well mean 12.5 million.
  if (scale > 1)
    return any([1, ...(units.length > 0 ? units : [scale])].map((unit) => unit / scale));
  const plain = any([1, ...units.flatMap((unit) => [unit, 1 / unit])]);
  const mayBePercent = !isMoney && readings.some(({ value, step }) => value / step >= 10);
  return mayBePercent ? [...plain, { by: 100, below: 1 }, { by: 0.01, below: 100 }] : plain;
}

function isRounded(
  { value, step }: Reading,
  exact: number,
  { isScaled, isHedged, latitude }: { isScaled: boolean; isHedged: boolean; latitude: Latitude },
): boolean {
  const error = Math.abs(value - exact);
  if (error <= exact * SLACK) return true;
  if (value === 0) return step < 1 && error <= step / 2;
  const share = error / exact;
  if (share > 0.15) return false;
  if (error <= (step / 2) * (1 + SLACK)) return !isScaled || isHedged || share <= 0.05;
  // Cut short, where it should have been rounded.
  if (value < exact && error < step && share <= 0.005) return true;
  if (latitude === "digit") return false;

  // Closing zeros may be rounding, but a flat "80" is not a way to say 84.
  const digits = String(Math.round(value / step));
  const significant = digits.replace(/0+$/, "").length;
  const coarse = step * 10 ** (digits.length - significant);
  if (isHedged) return error < coarse && share <= 0.1;
  const isLarge = significant >= 2 && step >= 1 && (value >= 1000 || isScaled);
  return error <= coarse / 2 && (share <= 0.01 || isLarge);
}
