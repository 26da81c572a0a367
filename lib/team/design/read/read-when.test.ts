import { describe, expect, it } from "vitest";
import { readWhen } from "./read-when";

function meaningOf(cell: string): string {
  const when = readWhen(cell);
  if (when.kind === "schedule") return when.cron;
  if (when.kind !== "condition") return when.kind;
  return when.either
    .map(({ measures, words }) =>
      [
        words,
        ...measures.flatMap(({ name, bounds }) =>
          bounds.map(({ operator, value }) => `${name} ${operator} ${value}`),
        ),
      ]
        .filter(Boolean)
        .join(" & "),
    )
    .join(" | ");
}

describe("a when cell", () => {
  it.each([
    ["over $500", "amount > 500"],
    ["£1,500 or more", "amount >= 1500"],
    ["no more than 10k", "amount <= 10000"],
    ["score at least 50 and under 80", "score >= 50 & score < 80"],
    ["between $100 and $900", "amount >= 100 & amount <= 900"],
    ["discount above 15%", "discount_percent > 15"],
    ["more than 20 seats", "seats > 20"],
    ["within 30 days", "age_days <= 30"],
    ["eligible and over $2k", "eligible & amount > 2000"],
    ["over $900 or suspicious", "amount > 900 | suspicious"],
    ["if approved", "approved"],
    ["金额超过500元", "amount > 500"],
    ["两万元以上", "amount >= 20000"],
    ["请假不超过三天", "days <= 3"],
    ["within 2 hours", "deadline"],
    ["after the call", "timing"],
    ["n/a", "always"],
    ["daily at 9", "0 9 * * *"],
    ["every Friday at 4:30pm", "30 16 * * 5"],
    ["weekdays at 8am", "0 8 * * 1-5"],
    ["every 15 minutes", "*/15 * * * *"],
    ["每周一下午三点半", "30 15 * * 1"],
    ["Monday morning", "0 9 * * 1"],
    ["last day of the month", "0 9 28 * *"],
    ["每月5号", "0 9 5 * *"],
  ])("reads “%s” as %s", (cell, meaning) => {
    expect(meaningOf(cell)).toBe(meaning);
  });
});
