import { describe, expect, it } from "vitest";
import { parseChinese } from "./parse-chinese";

describe("parseChinese", () => {
  it.each([
    ["审查合同中的违约条款", { kind: "review", subject: "合同", concerns: ["违约条款"] }],
    ["检查论文的格式和引用", { kind: "review", subject: "论文", concerns: ["格式", "引用"] }],
    [
      "我需要一个根据提交记录撰写周报的助手",
      { kind: "write", subject: "周报", source: "提交记录" },
    ],
    ["把产品手册翻译成日文", { kind: "translate", subject: "产品手册" }],
    ["对工单进行分类", { kind: "triage", subject: "工单" }],
    ["计算流失率，绝不联系客户", { summary: "计算流失率", prohibitions: ["绝不联系客户"] }],
    ["对比不同供应商的报价", { kind: "analyse", prohibitions: [] }],
    ["代码审查专家", { kind: "review", subject: null }],
  ])("reads “%s”", (sentence, job) => {
    expect(parseChinese(sentence)).toMatchObject(job);
  });
});
