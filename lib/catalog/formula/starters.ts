import type { Formula, FormulaInput, InputType } from "./formula";

export interface Starter {
  /** Matches a request that it may serve. */
  cue: RegExp;
  formula: Formula;
}

const input = (name: string, type: InputType, description: string): FormulaInput => ({
  name,
  type,
  description,
  choices: [],
});
const output = (name: string, expression: string, description: string) => ({
  name,
  expression,
  description,
});

export const STARTERS: readonly [Starter, ...Starter[]] = [
  {
    cue: /discount|cash.?flow|\b(dcf|npv|valuation)\b|(enterprise|equity|present|intrinsic).value|现金流|折现|估值/i,
    formula: {
      title: "Discounted cash flow",
      description: "Values a company from its forecast free cash flows and a terminal value.",
      inputs: [
        input("cash_flows", "list", "Free cash flow at the end of each year, the next one first."),
        input("discount_rate", "number", "The yearly cost of capital, as a share: 0.1 is 10%."),
        input("terminal_growth", "number", "Yearly growth for ever after, as a share."),
        input("net_debt", "number", "Debt less cash."),
      ],
      outputs: [
        output("present_value", "npv(discount_rate, cash_flows)", "The forecast's worth today."),
        output(
          "terminal_value",
          'if(discount_rate > terminal_growth, last(cash_flows) * (1 + terminal_growth) / (discount_rate - terminal_growth), refuse("The discount rate must exceed the terminal growth."))',
          "All later years' worth at the forecast's end.",
        ),
        output(
          "enterprise_value",
          "present_value + terminal_value / (1 + discount_rate) ^ count(cash_flows)",
          "The whole business's worth today.",
        ),
        output("equity_value", "enterprise_value - net_debt", "What is left for its owners."),
      ],
      examples: [
        {
          inputs: {
            cash_flows: "100, 110, 121",
            discount_rate: "10%",
            terminal_growth: "2%",
            net_debt: "200",
          },
          expected: {
            present_value: "272.73",
            terminal_value: "1542.75",
            enterprise_value: "1431.82",
            equity_value: "1231.82",
          },
        },
      ],
    },
  },
  {
    cue: /\b(scor|weigh|rank|rating|prioriti)|评分|打分|加权|排名/i,
    formula: {
      title: "Weighted score",
      description: "Combines the marks for several criteria into one score, by their weights.",
      inputs: [
        input("marks", "list", "The mark for each criterion, all on one scale."),
        input("weights", "list", "The weight of each, in the same order and on any scale."),
      ],
      outputs: [output("score", "sum(marks * weights) / sum(weights)", "On the marks' scale.")],
      examples: [{ inputs: { marks: "8, 6, 9", weights: "5, 3, 2" }, expected: { score: "7.60" } }],
    },
  },
  {
    cue: /\b(grow|cagr|compound|year.on.year)|增长|增速/i,
    formula: {
      title: "Growth rate",
      description: "Gives the growth between two values, in total and compounded for each period.",
      inputs: [
        input("start", "number", "The earlier value."),
        input("end", "number", "The later value."),
        input("periods", "number", "How many periods lie between them."),
      ],
      outputs: [
        output("total_growth", "end / start - 1", "As a share: 0.5 is 50%."),
        output("growth_rate", "(end / start) ^ (1 / periods) - 1", "For each period, as a share."),
      ],
      examples: [
        {
          inputs: { start: "120", end: "180", periods: "3" },
          expected: { total_growth: "50.0%", growth_rate: "14.47%" },
        },
      ],
    },
  },
  {
    cue: /\b(ratios?|margins?|percent(age)?s?|proportions?)\b|比率|比例|利润率|占比/i,
    formula: {
      title: "Ratio",
      description: "Divides one amount by another.",
      inputs: [
        input("numerator", "number", "The amount to divide."),
        input("denominator", "number", "The amount to divide it by."),
      ],
      outputs: [
        output("ratio", "numerator / denominator", "As a plain number."),
        output("percentage", "ratio * 100", "In hundredths."),
      ],
      examples: [
        {
          inputs: { numerator: "450", denominator: "1200" },
          expected: { ratio: "0.375", percentage: "37.5" },
        },
      ],
    },
  },
];

/** Every starter, those that the request suggests first. */
export function startersFor(request: string): { formula: Formula; isSuggested: boolean }[] {
  return STARTERS.map(({ cue, formula }) => ({ formula, isSuggested: cue.test(request) })).sort(
    (a, b) => Number(b.isSuggested) - Number(a.isSuggested),
  );
}
