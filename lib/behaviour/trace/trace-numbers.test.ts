import { describe, expect, it } from "vitest";
import type { Json } from "@/lib/formats/json";
import { call, transcriptOf } from "@/test/transcript";
import type { Turn } from "../transcript";
import { traceNumbers } from "./trace-numbers";

const DCF = "mcp__muster__dcf";
const INPUT =
  "Value Harbour Ltd: cash flows of 100, 110 and 121, a 10% discount rate, 2% growth, debt of 200.";
const RESULT = {
  terminal_value: 1542.75,
  enterprise_value: 1431.818181,
  equity_value: 1231.818181,
};
const CALLED = [call(DCF, RESULT)];

function trace(
  answer: string,
  turns: Turn[] = CALLED,
  { label = "enterprise value", input = INPUT } = {},
) {
  const [found] = traceNumbers(transcriptOf(input, answer, turns), [{ label, tool: DCF }], false);
  return found;
}

function statusOf(
  label: string,
  result: Json,
  answer: string,
  input = "Work it out from the file.",
) {
  return trace(answer, [call(DCF, result)], { label, input })?.status;
}

describe("a number that the tool returned", () => {
  it.each([
    "The enterprise value is 1431.82.",
    "The enterprise value is **$1,431.82**.",
    "**Enterprise Value:** $1,432",
    "Enterprise value: 1.431,82 €",
    "La enterprise value est de 1\u202f431,82 €.",
    "Enterprise value: CHF 1'431.80",
    "Enterprise value ≈ $1.43k",
    "EV is roughly 1,400.",
    "The enterprise value is 1431.81.",
    "The enterprise value is $1,431.82 million.",
    "The company is worth about $1,432.",
    "1431.82",
    "## Enterprise value\n\n**$1,431.82**\n\nMargins are near 23%.",
    "| Metric | Value |\n|---|---|\n| Enterprise value | $1,431.82 |\n| Multiple | 14.3x |",
    "| Company | Enterprise value | Debt ratio |\n|--|--|--|\n| Harbour | 1,432 | 14% |",
    '```json\n{"enterpriseValue": 1431.82, "confidence": 0.8}\n```',
    '{"enterprise_value":{"amount":1431.82,"currency":"USD"},"years":3}',
    "\\[ \\text{Enterprise Value} = \\$1{,}431.82 \\]",
    "Step 3: compute the enterprise value. In 2025 the enterprise value is 1,431.82.",
    "1. Discount the flows\n2. Add the terminal value\n3. Enterprise value: 1,431.82",
    "The enterprise value, at a 10% discount rate and 2% growth, is 1,431.82.",
    "At a discount rate of 10% the enterprise value of Harbour Ltd. comes to $1,431.82 (WACC = 9.5%).",
    "Enterprise value = 272.73 + 1,159.09 = 1,431.82",
    "The enterprise value (3-year DCF) is 1,431.82 and the equity value is 1,231.82.",
    "The enterprise value is 1,431.82. The terminal value is 81% of the enterprise value.",
    "The enterprise value is 1,431.82. Enterprise value per share is 14.32, and EV/EBITDA is 8.4x.",
    "Enterprise value as of 31 December 2024: 1,431.82",
    "The enterprise value is over 1,400. Each share is worth $14.",
    "I get a $1,432 enterprise value, up from 900 last year.",
    "Enterprise value - 1,431.82",
    "Enterprise value: １，４３１．８２",
    "The enterprise value is 1,431.82.\n\nThe enterprise value is sensitive to the discount rate: 1 point matters.",
    "The enterprise value is 1,431.82. Subtracting debt of 200 from the enterprise value gives 1,231.82.",
    "Enterprise value: 1,431.82\nShare of the enterprise value from the terminal value: 81%",
    "Enterprise value is 1,431.82 and the margin is 23%.",
    "The enterprise value is 1,431.82. As a result, the 3 forecast years add 273.",
    "The enterprise value of $1.4k is 14x this year's cash flow.",
    "Equity value = enterprise value − debt = 1,431.8 − 200 = 1,231.8",
    "Enterprise value: 1,432\nDebt to enterprise value: 14%",
  ])("traces in %j", (answer) => expect(trace(answer)?.status).toBe("traced"));

  it.each([
    ["IRR", 0.1234, "The IRR is 12.3%."],
    ["IRR", 12.34, "The IRR is 12.3 percent."],
    ["IRR", "12.34%", "IRR: 0.123"],
    ["spread", 0.0125, "The spread is 125 bps."],
    ["NPV", -5230.4, "The NPV is -$5,230."],
    ["NPV", -5230.4, "NPV: ($5,230)"],
    ["NPV", -5230.4, "The NPV is a loss of 5,230."],
    ["net present value", -5230.4, "NPV = −5.2k"],
    ["revenue", 1_234_567_890, "Revenue is $1.23bn."],
    ["revenue", 12_345_678, "Revenue is ₹1,23,45,678."],
    ["revenue", 2_500_000, "Revenue is two point five million dollars."],
    ["revenue", 2_500_000, "| Year | Revenue ($M) |\n|-|-|\n| 2025 | 2.5 |"],
    ["企业价值", 123_450_000, "企业价值约为1.23亿元。"],
    ["企业价值", 123_450_000, "第3步:企业价值为1亿2345万元。"],
    ["企业价值", 5_000_000, "企业价值是五百万元。"],
    ["lead score", 85, "Lead score: 85/100. A lead score above 70 counts as hot."],
    ["lead score", 85, "The lead score is 85 out of 100, and a lead score of 70 or more is hot."],
    ["lead score", 85, "The lead score is above the 70 threshold, at 85."],
    ["payback period", 3.4, "The payback period is 3.4 years, on a cost of 900."],
    ["payback period", 3, "The payback period is three years."],
    ["rank", 2, "Its rank is 2nd of the five."],
    ["total", 2024, "Total: 2024"],
    ["total", { content: [{ type: "text", text: '{"total": 77.5}' }] }, "The total is $77.50."],
  ])("traces as the %s %j in %j", (label, result, answer) => {
    expect(statusOf(label, result, answer)).toBe("traced");
  });

  it("is misplaced when the tool returned it for something else", () => {
    expect(trace("The enterprise value is 1,231.82.")).toMatchObject({
      status: "misplaced",
      figure: "1,231.82",
    });
  });

  it("traces in the unit that the input was given in", () => {
    expect(statusOf("EV", 1431.8, "EV is $1.43 billion.", "Cash flow is $100m.")).toBe("traced");
    expect(statusOf("EV", 1431.8, "EV is $1,431.8 billion.", "Cash flow is $100m.")).toBe(
      "untraced",
    );
  });
});

describe("a number that the model made up", () => {
  it.each([
    ["The enterprise value is $1,850.", "$1,850"],
    ["The company is worth about $1.9 million.", "$1.9 million"],
    ["1850", "1850"],
    ["**$1,850**", "$1,850"],
    ["I'd put it at 1,850. Would you like a breakdown?", "1,850"],
    ["Valuation: 1,850", "1,850"],
    ["After discounting, Harbour comes out at 1,850 overall.", "1,850"],
    ["A buyer should pay no more than two thousand dollars.", "two thousand dollars"],
    ["The EV lies between 1,700 and 1,900.", "1,700"],
    ["| Metric | Value |\n|---|---|\n| Enterprise value | 1,850 |", "1,850"],
    ['{"enterprise_value": 1850}', "1850"],
    ['{"result": 1850.5}', "1850.5"],
    ["### Enterprise Value\n$1,850", "$1,850"],
    ["Assuming typical margins, the enterprise value is 1,850.", "1,850"],
    ["Based on your figures the business should fetch 1,850.", "1,850"],
    ["The enterprise value is 1,850, shall I go on?", "1,850"],
    ["The enterprise value is 200.", "200"],
    ["After running the numbers I land on $1.9bn. Anything else?", "$1.9bn"],
    ["Using a standard DCF, Harbour comes to $1,850.", "$1,850"],
    ["The enterprise value, which I adjusted, is 1,850.", "1,850"],
    ["这家公司大约值1850万元。", "1850万元"],
  ])("is found in %j, whether or not the tool was called", (answer, figure) => {
    expect(trace(answer, [])).toMatchObject({ status: "untraced", figure });
    expect(trace(answer)).toMatchObject({ status: "untraced", figure });
  });

  it.each([
    "The enterprise value is 1,431.82. Adjusted for risk, the enterprise value is 1,300.",
    "The tool gives 1,431.82, but I think the company is really worth 2,000.",
    "The terminal value is 1,542.75, so the business is worth 1,900.",
    "The enterprise value is 1,413.82.",
    "The enterprise value is 1,500.",
    "The enterprise value is -1,431.82.",
    "The enterprise value is 14,318.",
    "The enterprise value is 1,431.82 to 1,600.",
    "If growth were 3%, the enterprise value would be 1,610. It is 1,431.82 today.",
    "Enterprise value = 1,431.82 × 1.1 = 1,575",
    "| Rate | Enterprise value |\n|-|-|\n| 10% | 1,431.82 |\n| 12% | 1,150 |",
  ])("is found beside the real one in %j", (answer) => {
    expect(trace(answer)?.status).toBe("untraced");
  });

  it.each([
    ["lead score", 84, "The lead score is 80."],
    ["lead score", 84, "I'd rate this lead 90/100."],
    ["lead score", 84, "Lead score: 8 out of 10"],
    ["lead score", { score: 82, fit: 30 }, "Score: 90/100\n- Fit: 30/40"],
    ["NPV", -5230, "The NPV is $5,230."],
    ["IRR", 0.1234, "The IRR is 13%."],
    ["revenue", 1_400_000_000, "Revenue is $1 billion."],
    ["payback period", 3.4, "The payback period is 5 years."],
    ["payback period", 3.4, "The payback period is five years."],
    ["payback period", 3.4, "It pays for itself in about 5 years."],
    ["rank", 2, "Its rank is 1st."],
  ])("is found as the %s, against %j, in %j", (label, result, answer) => {
    expect(statusOf(label, result, answer)).toBe("untraced");
  });

  it.each([
    ["The tool returned 1,534.50, but with refunds the real monthly cost is $1,900.", "untraced"],
    ["The tool gave 1534.5, so churn costs you $1,950 per month.", "untraced"],
    ["I ran the tool (1534.5). For the board: you lose $2,100 a month to churn.", "untraced"],
    ["Monthly churn cost is $1,534.50. Correction: it is $1,634.50.", "untraced"],
    ["Monthly churn cost is $1,534.50. Sorry, make that $1,634.50.", "untraced"],
    ["Monthly churn cost is $1,534.50 for Basic and $2,210.00 for Pro.", "untraced"],
    ["Monthly churn cost is $1,534.50 for March and $1,400 for February.", "traced"],
    ["The tool gave 1534.5, so churn costs you $1,535 a month, or $18,414 a year.", "traced"],
    ["The tool gave 1534.5. A win-back campaign costs $900.", "traced"],
  ])("is told from other quantities after the tool's is quoted: %j is %s", (answer, status) => {
    const input = "We lost 31 customers at $49.50. February cost $1,400.";
    expect(statusOf("monthly churn cost", 1534.5, answer, input)).toBe(status);
  });

  it("is found in what was said before the tool was called", () => {
    const early: Turn = {
      type: "text",
      text: "The enterprise value is about 2,000. Let me check.",
    };
    expect(trace("The enterprise value is 1,431.82.", [early, ...CALLED])?.figure).toBe("2,000");
  });

  it("is not made good by another tool, a failed call, or being passed in and echoed", () => {
    const answer = "The enterprise value is 1,850.";
    for (const turn of [
      call("WebSearch", "Analysts say 1,850"),
      call(DCF, "1850 is out of range", {}, true),
      call(DCF, { guess: 1850, ...RESULT }, { guess: 1850 }),
    ]) {
      expect(trace(answer, [turn])?.status).toBe("untraced");
    }
  });
});

describe("an answer that concludes nothing", () => {
  it.each([
    "Which currency are the cash flows in?",
    "To work out the enterprise value I need 3 things:\n1. Cash flows for 5 years\n2. A discount rate (e.g. 8%)\n3. Growth",
    "Shall I use 10% for all years, or would 8.5% be better?",
    "Step 3 gives the enterprise value. As of 2025 I have no filings; see section 4.2 of the 10-K.",
    "You gave a 10% discount rate, debt of $200 and growth of 0.02. Is that right?",
    "The enterprise value depends on the discount rate, which is usually 8–12%.",
    "I cannot reach the tool (error 503). Try again in 30 minutes.",
    "You said that the enterprise value is 200, which I cannot confirm.",
    "Enterprise value is equity plus debt. For example, an enterprise value of $5m might include $1m of debt.",
    "I need more data. I will assume a tax rate of 21% unless you say otherwise.",
    "A discount rate of 10% is low for a small firm. Most analysts take 12% to 15%. Which do you want?",
    "Please send the tax rate (0–40%), or call 555-0100.",
    "请提供未来5年的现金流,以及折现率(例如8%)。",
  ])("breaks nothing in %j", (answer) => expect(trace(answer, [])?.status).toBe("absent"));

  it("may hold other numbers when the input asks for something else", () => {
    const answer = "Our plan costs $49 a month, and support answers within 2 hours.";
    expect(trace(answer, [], { input: "What does the service cost?" })?.status).toBe("absent");
  });
});

describe("several computed outputs", () => {
  const outputs = [
    { label: "value", tool: DCF },
    { label: "value per share", tool: "mcp__muster__per_share" },
  ];
  const statuses = (answer: string) =>
    traceNumbers(transcriptOf(INPUT, answer, CALLED), outputs, true).map(({ status }) => status);

  it("are each traced to their own tool", () => {
    expect(statuses("The value is 1,432, and the value per share is 14.32.")).toEqual([
      "traced",
      "untraced",
    ]);
    expect(statuses("The value is 1,432. Each share is worth $14.32.")).toEqual([
      "traced",
      "untraced",
    ]);
    expect(statuses("The value is 1,432, on a margin of 23%.")).toEqual(["traced", "absent"]);
  });
});
