import { describe, expect, it } from "vitest";
import { CHINESE } from "./phrasebook";

describe("the Chinese phrasebook", () => {
  it.each([
    ["核对报销单", "你的任务是核对报销单。"],
    ["负责写周报", "你负责写周报。"],
    ["我想要一个能核对报销单的智能体", "你的任务是核对报销单。"],
    ["它会检查代码。它不会改代码", "你会检查代码。你不会改代码。"],
    ["SQL 调优", "你的任务是 SQL 调优。"],
  ])("addresses the agent: %s", (typed, written) => {
    expect(CHINESE.job(typed)).toBe(written);
  });

  it("sets another language after a colon, as it was typed", () => {
    expect(CHINESE.job("Checks invoices")).toBe("你的任务：Checks invoices.");
    expect(CHINESE.job("請求書を確認する")).toBe("你的任务：請求書を確認する。");
  });

  it("keeps 它 for the thing in the sentence before", () => {
    expect(CHINESE.capability("先读执行计划。它能说明用了哪个索引")).toBe(
      "先读执行计划。它能说明用了哪个索引。",
    );
  });

  it("negates a non-goal once", () => {
    expect(CHINESE.nonGoals(["写代码", "不改配置", "不良资产处置"])).toEqual([
      "不改配置。",
      "不负责写代码、不良资产处置。",
    ]);
  });
});
