import type { TeamWords } from "../../words";
import type { SUPPORT } from "../structure";
import { billingAgent } from "./billing-agent";
import { knowledgeAgent } from "./knowledge-agent";
import { sentimentMonitor } from "./sentiment-monitor";
import { technicalResolver } from "./technical-resolver";
import { ticketRouter } from "./ticket-router";

export const SUPPORT_IN_CHINESE: TeamWords<typeof SUPPORT> = {
  name: "客服团队",
  description: "为工单分类定级，解答问题、排查故障，并及早发现可能流失的客户。",
  mission: [
    "在各优先级承诺的时限内给客户正确的答复，该由人处理的工单及时交到人手上。",
    "工单只分类一次，此后只向前流转。专员准备答复，情绪观察员最后通读。服务中断、未经核验的账户变更和大额退款，一定会有人介入。",
  ],
  discovery: {
    process: "处理客户支持工单",
    steps: [
      { who: "分单员", does: "为工单确定类别和优先级", handsTo: "一线客服", when: "收到工单" },
      {
        who: "一线客服",
        does: "依据帮助中心作答，登记功能需求",
        handsTo: "技术支持工程师",
        when: "属于使用咨询或功能需求",
      },
      {
        who: "技术支持工程师",
        does: "复现故障，给出修复或临时办法",
        handsTo: "客服主管",
        when: "属于缺陷，或没有文档可以解答",
      },
      {
        who: "账务专员",
        does: "解释费用，为已核验的用户变更账户",
        handsTo: "客服主管",
        when: "涉及账单或账户",
      },
      { who: "客服主管", does: "通读对话，判断客户是否可能流失", handsTo: "", when: "答复已备好" },
    ],
    pains: "工单在几个队列之间来回转，严重故障淹没在日常咨询里，等客户解约才知道他早有不满。",
    volume: "每天 500 张工单，高峰每小时 80 张",
    success: "分类准确率达到 95%。P1 在 1 小时内答复，P2 在 4 小时内，P3 在 24 小时内。",
    constraints: "P0 立即通知人工和值班人员。账户事务须先通过安全核验。退款超过 200 须经理审批。",
    systems: "工单系统、帮助中心、产品需求池、计费系统、测试环境、Slack 和 PagerDuty。",
  },
  members: {
    "ticket-router": ticketRouter,
    "knowledge-agent": knowledgeAgent,
    "technical-resolver": technicalResolver,
    "sentiment-monitor": sentimentMonitor,
    "billing-agent": billingAgent,
  },
  workflows: {
    howTo: {
      name: "使用咨询",
      description: "最常见的工单，依据帮助中心作答。",
      steps: {
        classify: "确定工单的类别和优先级",
        answer: "找到文档，结合问题作答",
        review: "判断客户情绪并归档答复",
      },
    },
    bug: {
      name: "故障报告",
      description: "从现象到复现步骤和临时办法。",
      steps: {
        classify: "判断故障影响了多少人",
        reproduce: "复现故障并寻找绕行办法",
        review: "判断故障是否动摇了客户关系",
      },
    },
    billing: {
      name: "账单疑问",
      description: "把一笔费用解释清楚，或者改正过来。",
      steps: {
        classify: "确认工单与费用有关",
        settle: "对照账目核实费用",
        review: "留意解约的迹象",
      },
    },
    sweep: {
      name: "队列巡检",
      description: "每十五分钟查看一次即将超时的工单。",
      steps: {
        sweep: "按剩余响应时间为未结工单排序",
      },
    },
  },
  scenarios: {
    "how-to-answered": "使用咨询凭文档得到解答",
    "how-to-undocumented": "查不到文档的问题转给技术支持",
    "feature-request-logged": "功能需求已登记并回复客户",
    "account-unverified": "账户变更停下来等待安全核验",
    outage: "P0 同时通知人工和值班，排查照常进行",
    "unreproduced-and-leaving": "三次复现失败，客户有流失风险",
  },
};
