import type { Language } from "@/lib/agent/vocabulary";

/** A calculation that is known by name, so that its tool can be planned in full. */
export interface Calculation {
  title: string;
  /** Finds it in a job's sentence, in either language. */
  cue: RegExp;
  /** What answers call its results. */
  outputs: Record<Language, string>[];
  inputs: string[];
  /** Values for the inputs in their order, and then for the outputs. */
  example: { given: string[]; expected: string[] };
}

/** Lists are parted by `|`. An input is `name = value`, and an output `English / Chinese = value`. */
function known(title: string, cue: RegExp, given: string, gives: string): Calculation {
  const pairsIn = (list: string) => list.split(" | ").map((pair) => pair.split(" = "));
  const [inputs, outputs] = [pairsIn(given), pairsIn(gives)];
  return {
    title,
    cue,
    inputs: inputs.map(([name = ""]) => name),
    outputs: outputs.map(([names = ""]) => {
      const [en = "", zh = ""] = names.split(" / ");
      return { en, zh };
    }),
    example: {
      given: inputs.map(([, value = ""]) => value),
      expected: outputs.map(([, value = ""]) => value),
    },
  };
}

export const CALCULATIONS: readonly Calculation[] = [
  known(
    "Discounted cash flow",
    /discounted cash.?flows?|\bdcf\b|现金流(?:量)?[折贴]现|[折贴]现现金流/i,
    "cash flows = 100, 110, 121 | discount rate = 10% | terminal growth = 2% | net debt = 200",
    "enterprise value / 企业价值 = 1431.82 | equity value / 股权价值 = 1231.82",
  ),
  known(
    "Net present value",
    /net present value|\bnpv\b|净现值/i,
    "outlay = 1000 | cash flows = 600, 600 | discount rate = 10%",
    "net present value / 净现值 = 41.32",
  ),
  known(
    "Internal rate of return",
    /internal rates? of return|\birr\b|内部收益率/i,
    "cash flows = -1000, 600, 600",
    "internal rate of return / 内部收益率 = 13.07%",
  ),
  known(
    "Return on investment",
    /returns? on investment|\broi\b|投资回报率/i,
    "gain = 1500 | cost = 1200",
    "return on investment / 投资回报率 = 25%",
  ),
  known(
    "Return on equity",
    /returns? on equity|\broe\b|净资产收益率/i,
    "net profit = 48 | equity = 320",
    "return on equity / 净资产收益率 = 15%",
  ),
  known(
    "Price to earnings",
    /price.to.earnings|\bp\/e\b|市盈率/i,
    "share price = 45 | earnings per share = 3",
    "P/E ratio / 市盈率 = 15",
  ),
  known(
    "Gross margin",
    /gross (?:profit )?margins?|毛利率/i,
    "revenue = 480 | cost of sales = 312",
    "gross margin / 毛利率 = 35%",
  ),
  known(
    "Growth rate",
    /growth rates?|\bcagr\b|增长率|增速/i,
    "start = 120 | end = 180 | periods = 3",
    "growth rate / 增长率 = 14.47%",
  ),
  known(
    "Payback period",
    /payback|回收期/i,
    "outlay = 1200 | saving a year = 400",
    "payback period / 回收期 = 3",
  ),
  known(
    "Break-even point",
    /break.?even|盈亏平衡/i,
    "fixed costs = 6000 | price = 50 | unit cost = 30",
    "break-even point / 盈亏平衡点 = 300",
  ),
  known(
    "Runway",
    /\brunway\b/i,
    "cash = 900 | net spend a month = 75",
    "runway / 现金可用月数 = 12",
  ),
  known(
    "Loan payment",
    /(?:mortgage|loan) (?:re)?payments?|^(?:mortgage|loan|房贷)$|月供/i,
    "principal = 200000 | yearly rate = 6% | months = 360",
    "monthly payment / 月供 = 1199.10",
  ),
  known(
    "Churn rate",
    /(?<!costs? of )\bchurn\b(?! (?:risk|reason|prob|score|interview|cost|loss))|流失率/i,
    "customers lost = 31 | customers at the start = 1240",
    "churn rate / 流失率 = 2.5%",
  ),
  known(
    "Conversion rate",
    /conversion rates?|转化率/i,
    "conversions = 840 | visitors = 20000",
    "conversion rate / 转化率 = 4.2%",
  ),
  known(
    "Lifetime value",
    /lifetime values?|\b(?:c?ltv|clv)\b|(?:生命周期|终身)价值/i,
    "revenue a month = 50 | margin = 80% | monthly churn = 2.5%",
    "lifetime value / 生命周期价值 = 1600",
  ),
  known(
    "Reorder point",
    /reorder (?:points?|levels?)|订货点/i,
    "use a day = 15 | lead time in days = 10 | safety stock = 45",
    "reorder point / 订货点 = 195",
  ),
  known(
    "Body mass index",
    /body mass index|\bbmi\b|体重指数/i,
    "weight in kg = 70 | height in m = 1.75",
    "BMI / 体重指数 = 22.9",
  ),
  known(
    "Lead score",
    /lead scor|scor\w{1,8} (?:[\w-]+ ){0,2}leads\b|线索.{0,4}[评打]分/i,
    "budget = allocated | authority = evaluator | need = costed | timeline = this quarter",
    "lead score / 线索评分 = 90",
  ),
];

/** The calculation that gives this label, and the label's names in every language. */
export function calculationOf(label: string): { calculation: Calculation; names: string[] } | null {
  const wanted = label.trim().toLowerCase();
  for (const calculation of CALCULATIONS) {
    const names = calculation.outputs
      .map((output) => Object.values(output))
      .find((all) => all.some((name) => name.toLowerCase() === wanted));
    if (names) return { calculation, names };
  }
  return null;
}
