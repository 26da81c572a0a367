import { plural } from "./plural";

const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

/** In the largest unit that says it exactly: "4 hours", "90 minutes". */
export function durationInWords(seconds: number): string {
  const [unit, size] = UNITS.find(([, one]) => seconds > 0 && seconds % one === 0) ?? ["second", 1];
  return plural(seconds / size, unit);
}
