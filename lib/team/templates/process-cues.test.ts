import { describe, expect, it } from "vitest";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { nearestTemplate, TEMPLATE_IDS, templateTeam } from "./templates";

describe("nearestTemplate", () => {
  it.each([
    ["Sales", "sales"],
    ["Lead qualification", "sales"],
    ["Following up prospects and sending quotes", "sales"],
    ["线索管理", "sales"],
    ["销售线索跟进", "sales"],
    ["B2B获客与商机管理", "sales"],
    ["Customer support", "support"],
    ["IT helpdesk", "support"],
    ["Answering customers' questions", "support"],
    ["After-sales service", "support"],
    ["Customer support tickets, including refunds", "support"],
    ["售后工单处理", "support"],
    ["在线客服", "support"],
    ["Market research", "research"],
    ["Competitor analysis", "research"],
    ["竞品分析", "research"],
    ["Writing and publishing blog posts", "content"],
    ["Our weekly newsletter", "content"],
    ["Research, write and publish articles", "content"],
    ["公众号文章的选题和发布", "content"],
  ])("finds that %j is %s", (process, id) => {
    expect(nearestTemplate(process)).toBe(id);
  });

  it.each([
    "",
    "Refund requests",
    "Customer refund requests that arrive as tickets",
    "Hiring",
    "Hiring sales reps",
    "Invoice approval",
    "Incident response",
    "Filing sales tax",
    "Content moderation",
    "Translating product content",
    "Research grant applications",
    "Wholesales and presales",
    "Code review by the tech lead",
    "退款申请",
    "客户退款工单",
    "招聘销售人员",
    "发票审批",
    "故障应急响应",
    "内容审核",
    "研究生招生",
  ])("finds no template for %j", (process) => {
    expect(nearestTemplate(process)).toBeNull();
  });

  it.each(TEMPLATE_IDS)("finds %s from its own answer in each language", (id) => {
    for (const language of LANGUAGES) {
      expect(nearestTemplate(templateTeam(id, language).discovery?.process ?? "")).toBe(id);
    }
  });
});
