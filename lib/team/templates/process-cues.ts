export interface Cues {
  /** Phrases that name the process. */
  names: RegExp;
  /** Words that go with it, and with other processes too. */
  hints: RegExp;
  /** Other trades' uses of the same words, which count for nothing. */
  lookalikes: RegExp;
}

export const PROCESS_CUES = {
  sales: cues({
    names:
      "sales|selling|lead (?:qualif|scor|gen|nurtur|rout|manag)\\w*|(?:inbound|outbound|new|qualif\\w+|scor\\w+|nurtur\\w+) leads|prospecting|business development|BANT|SDRs?" +
      "|销售|商机|获客|潜在客户|潜客|线索(?:评分|培育|跟进|分配|筛选|转化|管理)|客户开发",
    hints:
      "leads?|prospects?|deals?|pipeline|proposals?|quotes?|CRM|outreach|demos?|opportunit\\w+|线索|报价|成交|签单|跟进|客户",
    lookalikes:
      "(?:after|post)[- ]sales|sales (?:tax|invoices?|orders?|commissions?|ledger|reports?|data|figures|returns?)|(?:team|tech) leads?|lead times?" +
      "|销售(?:税|发票|订单|提成|报表|数据|退货)",
  }),
  support: cues({
    names:
      "(?:customer|technical|tech|product|user|IT|after[- ]sales) (?:support|service|care)|support (?:tickets?|requests?|team|desk|queue|inbox|emails?|cases?|triage)|^support|help ?desk|IT (?:requests|tickets)|service desk|ticket (?:triage|routing|handling)" +
      "|客服|客户服务|客户支持|技术支持|售后(?:服务|支持|工单|咨询)|服务台|工单(?:分诊|分流|处理)",
    hints:
      "support|tickets?|customers?|complaints?|questions?|[ei]nquir(?:y|ies)|troubleshoot\\w*|FAQs?|triag\\w+|工单|客户|用户|投诉|咨询|答疑",
    lookalikes:
      "(?:child|decision|life) support|(?:parking|flight|event|train) tickets?|(?:生产|维修)工单",
  }),
  research: cues({
    names:
      "research\\w*|literature reviews?|(?:market|competit\\w+|industry) (?:analysis|intelligence|monitoring|landscape|stud(?:y|ies))" +
      "|研究|调研|文献综述|(?:竞品|市场|行业)分析|竞争情报",
    hints:
      "analy[sz]\\w+|sources|findings|reports?|evidence|investigat\\w+|synthesi\\w+|分析|报告|资料|文献",
    lookalikes: "research (?:grants?|funding|ethics|and development)|研究生|研究经费",
  }),
  content: cues({
    names:
      "content|blog\\w*|editorial|newsletters?|copywriting|articles?|social media (?:posts?|management|marketing)" +
      "|内容(?:营销|创作|生产|运营|团队|策划|发布|制作|日历)|公众号|博客|文案|文章|新媒体|选题|推文",
    hints:
      "writ(?:e|ing)|edit(?:s|ing)?|publish\\w*|posts?|SEO|social media|drafts?|内容|写作|撰写|撰稿|编辑|发布|稿件",
    lookalikes:
      "content (?:moderation|delivery|takedowns?)|moderat\\w+ (?:[\\w-]+ )?content|articles of \\w+|内容审核",
  }),
};

/** Processes with steps of their own, whichever department runs them. */
const OTHER_PROCESSES = anyOf(
  "refunds?|hiring|hire|recruit\\w*|onboarding|invoices?|expenses?|payroll|incidents?|procurement|translat\\w+|insurance claims?" +
    "|退款|退货|招聘|入职|发票|报销|薪资|事故|应急|故障响应|事件响应|采购|翻译|理赔",
);

/** Above zero when the text is about this process: it names it, or has two of its words. */
export function fitOf(process: string, { names, hints, lookalikes }: Cues): number {
  const text = process.trim().replace(/\s+/g, " ").replace(lookalikes, " ");
  return 2 * count(text, names) + count(text, hints) - 2 * count(text, OTHER_PROCESSES) - 1;
}

function count(text: string, pattern: RegExp): number {
  return new Set(text.toLowerCase().match(pattern)).size;
}

function cues({ names, hints, lookalikes }: Record<keyof Cues, string>): Cues {
  return { names: anyOf(names), hints: anyOf(hints), lookalikes: anyOf(lookalikes) };
}

/** Whole words only, where the script has words. */
function anyOf(alternatives: string): RegExp {
  return new RegExp(`(?:\\b|(?!\\w))(?:${alternatives})(?:\\b|(?<!\\w))`, "gi");
}
