import type { Language } from "@/lib/agent/vocabulary";
import type { Team } from "../team";
import { parseVolume } from "../volume";

/** Blank unless the person gave every figure that it is computed from. */
export interface ImpactLine {
  label: string;
  value: string | null;
  arithmetic: string | null;
}

type Figure = Pick<ImpactLine, "value" | "arithmetic">;

interface Words {
  labels: Record<"timeNow" | "timeAutomated" | "errors" | "capacity", string>;
  minutes(amount: string): string;
  runsADay(amount: string): string;
  hoursADay(amount: string): string;
  fewerErrors(percent: string): string;
  moreErrors(percent: string): string;
  times(factor: string): string;
}

const WORDS: Record<Language, Words> = {
  en: {
    labels: {
      timeNow: "Time now",
      timeAutomated: "Time automated",
      errors: "Error reduction",
      capacity: "Capacity",
    },
    minutes: (amount) => `${amount} min`,
    runsADay: (amount) => `${amount} a day`,
    hoursADay: (amount) => `${amount} ${amount === "1" ? "hour" : "hours"} a day`,
    fewerErrors: (percent) => `${percent}% fewer errors`,
    moreErrors: (percent) => `${percent}% more errors`,
    times: (factor) => `${factor} times as many in the same time`,
  },
  zh: {
    labels: {
      timeNow: "目前耗时",
      timeAutomated: "自动化后耗时",
      errors: "差错减少",
      capacity: "处理能力",
    },
    minutes: (amount) => `${amount} 分钟`,
    runsADay: (amount) => `每天 ${amount} 次`,
    hoursADay: (amount) => `每天 ${amount} 小时`,
    fewerErrors: (percent) => `差错减少 ${percent}%`,
    moreErrors: (percent) => `差错增加 ${percent}%`,
    times: (factor) => `同样时间内的处理量是原来的 ${factor} 倍`,
  },
};

const BLANK: Figure = { value: null, arithmetic: null };

export function estimateImpact({ discovery, language }: Team): ImpactLine[] {
  const words = WORDS[language];
  const perDay = parseVolume(discovery?.volume ?? "")?.perDay ?? null;
  const [now, automated, errorsNow, errorsAutomated] = [
    usable(discovery?.figures.minutesNow),
    usable(discovery?.figures.minutesAutomated),
    usable(discovery?.figures.errorPercentNow, 100),
    usable(discovery?.figures.errorPercentAutomated, 100),
  ];
  return [
    { label: words.labels.timeNow, ...dailyTime(now, perDay, words) },
    { label: words.labels.timeAutomated, ...dailyTime(automated, perDay, words) },
    { label: words.labels.errors, ...errorReduction(errorsNow, errorsAutomated, words) },
    { label: words.labels.capacity, ...capacity(now, automated, words) },
  ];
}

function usable(figure: number | null = null, most = Number.POSITIVE_INFINITY): number | null {
  return figure !== null && figure >= 0 && figure <= most ? figure : null;
}

function dailyTime(minutes: number | null, perDay: number | null, words: Words): Figure {
  if (minutes === null || perDay === null) return BLANK;
  const value = words.hoursADay(shown((minutes * perDay) / 60));
  const product = `${words.minutes(shown(minutes))} × ${words.runsADay(shown(perDay))}`;
  return { value, arithmetic: `${product} ÷ 60 = ${value}` };
}

function errorReduction(now: number | null, automated: number | null, words: Words): Figure {
  if (!now || automated === null) return BLANK;
  const percent = ((now - automated) / now) * 100;
  return {
    value: (percent < 0 ? words.moreErrors : words.fewerErrors)(shown(Math.abs(percent))),
    arithmetic: `(${shown(now)}% − ${shown(automated)}%) ÷ ${shown(now)}% = ${shown(percent)}%`,
  };
}

function capacity(now: number | null, automated: number | null, words: Words): Figure {
  if (!now || !automated) return BLANK;
  const factor = shown(now / automated);
  return {
    value: words.times(factor),
    arithmetic: `${words.minutes(shown(now))} ÷ ${words.minutes(shown(automated))} = ${factor}`,
  };
}

/** Two decimals, or two significant digits of a figure that would otherwise round to nothing. */
function shown(amount: number): string {
  const digits =
    Math.abs(amount) < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 2 };
  return amount.toLocaleString("en", digits);
}
