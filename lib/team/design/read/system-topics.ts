import type { SystemKind } from "./read-systems";

interface Topic {
  /** Words for what such a system holds. */
  cue: RegExp;
  /** The kinds of work that need it whatever they are about. */
  always: string[];
}

function topic(english: string, chinese: string, always = ""): Topic {
  return { cue: new RegExp(`\\b(?:${english})|${chinese}`, "i"), always: always.split(" ") };
}

/** By kind of system. One that is not here, such as a spreadsheet, may hold anything. */
const TOPICS: Record<string, Topic> = {
  accounts: topic(
    "invoic|bill|pay|expens|claim|receipt|purchas|pos?\\b|ledger|journal|budget|reconcil|reimburs|accounts? (?:pay|rec)|accounting|bookkeep|financ|tax|credit note|supplier|vendor",
    "发票|账|付款|报销|费用|采购|凭证|预算|财务|税|供应商",
    "pay purchase",
  ),
  shop: topic(
    "orders?\\b|returns?\\b|refund|stock|inventory|products?\\b(?! (?:expert|specialist|manager|team))|purchase",
    "订单|退货|退款|库存|商品|售后",
    "ship",
  ),
  shipping: topic(
    "ship(?:s|ping|ment|ped)?\\b|parcel|deliver(?:y|ies)|courier|tracking|(?:return|postage) label",
    "发货|物流|快递|运单|包裹",
    "ship",
  ),
  crm: topic(
    "leads?\\b|deals?\\b|prospect|opportunit|accounts?\\b|contacts?\\b|sales|quot|renewal|contract|enquir|inquir|client|donor|customer (?:record|history|details)",
    "线索|商机|客户|销售|报价|合同|续约",
  ),
  people: topic(
    "employee|staff|hir(?:e|ing)|candidate|applica|cvs?\\b|r[eé]sum[eé]|recruit|interview|leave\\b|payroll|timesheet|(?:on|off)board|starter|hr\\b",
    "员工|招聘|候选人|简历|面试|请假|入职|离职|薪|考勤|人事",
  ),
  tracker: topic(
    "bugs?\\b|defect|backlog|feature|tasks?\\b|incident|sprint|(?:an|the) issue",
    "缺陷|需求|任务|故障|bug",
  ),
  monitoring: topic(
    "alert|outage|incident|logs\\b|metric|latency|uptime|bugs?\\b|crash",
    "告警|故障|日志|指标|宕机",
    "monitor fix",
  ),
  signing: topic("sign|contract|agreement|offer|lease", "签|合同|协议|录用|offer"),
  phone: topic("calls?\\b|phon|rings?\\b|voicemail", "电话|来电|回访"),
};

/** Whether the words speak of what this kind of system holds. Null where it may hold anything. */
export function speaksOf(words: string, { id }: SystemKind): boolean | null {
  return TOPICS[id]?.cue.test(words) ?? null;
}

export function isAlwaysNeeded(craft: string, { id }: SystemKind): boolean {
  return TOPICS[id]?.always.includes(craft) ?? false;
}
