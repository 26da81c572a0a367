import type { TeamWords } from "../../words";
import type { SALES } from "../structure";
import { dealStrategist } from "./deal-strategist";
import { leadNurturer } from "./lead-nurturer";
import { leadQualifier } from "./lead-qualifier";
import { leadRouter } from "./lead-router";
import { proposalWriter } from "./proposal-writer";

export const SALES_IN_CHINESE: TeamWords<typeof SALES> = {
  name: "销售团队",
  description: "为线索评分，培育观望中的客户，制定赢单策略并起草方案。",
  mission: [
    "按证据分配精力，让客户经理把时间花在真正可能成交的客户身上。",
    "调度员只管队列；各专员负责一个环节，做完交回调度员。大额商机、特殊条款和签约，这些对公司有约束力的决定始终由人来做。",
  ],
  discovery: {
    process: "筛选销售线索，并跟进到提交方案",
    steps: [
      { who: "销售运营", does: "登记新线索并分配", handsTo: "销售开发代表", when: "有新线索进来" },
      {
        who: "销售开发代表",
        does: "按预算、决策权、需求、时间表打分",
        handsTo: "销售运营",
        when: "线索未评分或低于 50 分",
      },
      {
        who: "市场部",
        does: "分六次发送培育邮件，观察互动",
        handsTo: "销售运营",
        when: "线索达到 50 分但不足 80 分",
      },
      {
        who: "客户经理",
        does: "制定策略，推动客户做决定",
        handsTo: "销售运营",
        when: "线索达到 80 分，或已有互动",
      },
      { who: "售前顾问", does: "起草方案和报价", handsTo: "客户经理", when: "客户认可了合作思路" },
    ],
    pains: "好线索要等一天才有人回复，打分全凭感觉，商机停滞 72 小时以上也没人发现。",
    volume: "每天 200 条线索，高峰每小时 40 条",
    success: "线索 5 分钟内分配到人，销售接受率达到 80%，方案 24 小时内完成。",
    constraints:
      "金额超过 100,000 的商机须通过 Slack 交人工处理。特殊条款须经理审批。客户退订后停发一切邮件。",
    systems: "CRM、邮件平台、价目表、Slack，以及企业公开网站。",
  },
  members: {
    "lead-router": leadRouter,
    "lead-qualifier": leadQualifier,
    "lead-nurturer": leadNurturer,
    "deal-strategist": dealStrategist,
    "proposal-writer": proposalWriter,
  },
  workflows: {
    inbound: {
      name: "从线索到方案",
      description: "一条优质新线索，从进线到方案存入 CRM。",
      steps: {
        receive: "核对线索与 CRM 记录",
        score: "按预算、决策权、需求、时间表打分",
        assign: "分配已评分的线索",
        plan: "制定策略并记录客户的决定",
        commission: "安排撰写方案",
        draft: "起草方案并核价",
      },
    },
    nurture: {
      name: "线索培育",
      description: "每个工作日上午，发出到期的培育邮件。",
      steps: {
        touch: "发送下一封邮件并统计互动",
        record: "记下哪些线索有互动、哪些已结束",
      },
    },
    review: {
      name: "每日商机盘点",
      description: "找出无人推进的线索。",
      steps: {
        sweep: "按停滞时长列出无人跟进的线索",
      },
    },
  },
  scenarios: {
    "new-lead-to-proposal": "优质新线索一路走到方案",
    "thin-lead-warms-up": "信息不足的线索记 50 分，随后三次打开邮件",
    "low-score-twice": "重新评分仍低于 50 分，线索关闭",
    "six-touches-unanswered": "六次触达只换来两次打开",
    "fractional-score": "79.5 分仍然进入培育",
    "large-deal": "金额 100,001 的商机提交人工",
  },
};
