import { describe, expect, it } from "vitest";
import { capability } from "@/test/capabilities";
import { proposeAgent } from "./propose-agent";

const answersFor = (sentence: string, catalog = [capability("mcp__jira__search")]) =>
  proposeAgent(sentence, { names: [], tags: [], catalog }).answers;
const labelsFor = (sentence: string) => answersFor(sentence).computedOutputs.map((o) => o.label);

describe("the computed numbers", () => {
  it.each([
    ["values a company by discounted cash flow", "enterprise value|equity value"],
    ["A DCF valuation analyst", "enterprise value|equity value"],
    ["Estimates the intrinsic value of a stock using DCF", "enterprise value|equity value"],
    ["Uses comparable sales to value houses", "valuation"],
    ["Calculates monthly churn rate and MRR from Stripe exports", "churn rate|MRR"],
    [
      "Analyses a company's gross margin and debt-to-equity ratio",
      "gross margin|debt-to-equity ratio",
    ],
    [
      "Calculates shipping costs, customs duty and delivery time",
      "shipping cost|customs duty|delivery time",
    ],
    ["Reads timesheets and calculates overtime pay for each employee", "overtime pay"],
    ["Works out the monthly churn cost for a plan", "monthly churn cost"],
    ["Calculates the cost of churn", "cost of churn"],
    ["Works out days of stock cover for each SKU", "days of stock cover"],
    ["Scores suppliers for delivery risk", "delivery risk score"],
    ["Ranks job candidates against a weighted rubric", "rank"],
    ["Forecasts next quarter's revenue from the sales pipeline", "revenue forecast"],
    ["Predicts which customers will churn", "probability"],
    ["Gives the average order value by region", "average order value"],
    ["Tells me the berth fee", "berth fee"],
    ["Reports week-on-week growth", "week-on-week growth"],
    ["Totals expense claims per department", "total"],
    ["Compares loan offers by APR", "APR"],
    ["Gives each support call a quality score out of 100", "quality score"],
    ["Evaluates whether a project is worth it using NPV", "net present value"],
    ["A mortgage calculator", "monthly payment"],
    ["用现金流折现法给公司估值", "企业价值|股权价值"],
    ["分析财报，计算净资产收益率、资产负债率", "净资产收益率|资产负债率"],
    ["根据历史销量预测下个月的销售额", "预测销售额"],
    ["对供应商进行风险评分并排名", "风险评分|排名"],
    ["个税计算助手", "个税"],
  ])("of “%s” are %s", (sentence, labels) => {
    expect(labelsFor(sentence)).toEqual(labels.split("|"));
  });

  it.each([
    "Reviews code that calculates interest",
    "Writes unit tests for the tax calculator",
    "Explains what a P/E ratio is to beginners",
    "Extracts names and prices from invoices",
    "Writes docs and project plans",
    "Project manager for a small agency",
    "Reviews pull requests and ranks findings by severity",
    "Analyses churn survey feedback",
    "Finds the top 10 articles about DCF",
    "Reviews company values and mission statements",
    "Drafts replies and never estimates delivery dates",
    "Predicts likely objections to a sales pitch",
    "Measures up to our style guide",
    "翻译估值报告",
    "云计算架构专家",
    "编写计算利息的代码",
    "审查代码并按严重程度排名",
  ])("are none for “%s”", (sentence) => {
    expect(labelsFor(sentence)).toEqual([]);
  });

  it("get the tool that is named for them, bound and granted, in either language", () => {
    const id = "mcp__muster__dcf";
    const catalog = [capability(id, { outputs: ["enterprise_value", "equity_value"] })];
    for (const sentence of ["Values a company by DCF", "用现金流折现法给公司估值"]) {
      const { computedOutputs, bindings, tools } = answersFor(sentence, catalog);
      expect(computedOutputs.map(({ tool }) => tool)).toEqual([id, id]);
      expect(bindings).toEqual([{ id, required: true }]);
      expect(tools.allow).toContain(id);
    }
  });

  it("come from the shell only where they are measured on code", () => {
    expect(answersFor("Measures test coverage of Python packages").computedOutputs).toEqual([
      { label: "test coverage", tool: "Bash" },
    ]);
    expect(answersFor("values a company by discounted cash flow").tools.allow).not.toContain(
      "Bash",
    );
  });
});

it.each([
  ["Finds duplicates using the Jira MCP server", [{ id: "mcp__jira__search", required: true }]],
  ["Files bugs through the Linear MCP server", [{ id: "mcp__linear", required: true }]],
  ["Fills in forms with the pdf skill", [{ id: "skill:pdf", required: true }]],
  ["Summarises news from the Reuters API", [{ id: "data:reuters", required: false }]],
  ["通过 linear MCP 创建工单", [{ id: "mcp__linear", required: true }]],
  ["Reviews MCP servers and teaches a new skill", []],
])("“%s” asks the catalog for %j", (sentence, bindings) => {
  expect(answersFor(sentence).bindings).toEqual(bindings);
});
