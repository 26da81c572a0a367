import type { Language } from "@/lib/agent/vocabulary";

interface TradeWords {
  knows: string;
  /** Completes "Make sure that…". */
  holds: string;
  edgeCase: string;
}

/** What an old hand knows about one common process, whichever step is theirs. */
export interface Trade extends Record<Language, TradeWords> {
  cue: RegExp;
}

const TRADES: Trade[] = [
  {
    cue: /refund|\breturns?\b|退款|退货/i,
    en: {
      knows:
        "A refund goes back the way that the money came, and never exceeds what was paid after discounts and earlier refunds.",
      holds:
        "the order exists, belongs to the person asking, and has not been refunded or charged back already",
      edgeCase:
        "Only part of an order comes back: count that part alone, with its share of any discount.",
    },
    zh: {
      knows: "退款原路退回，且不超过扣除优惠和已退金额后的实付款。",
      holds: "订单真实存在，属于申请人本人，且没有退过款",
      edgeCase: "只退订单的一部分：只算这一部分，并按比例扣除优惠。",
    },
  },
  {
    cue: /expense|reimburs|报销/i,
    en: {
      knows:
        "An expense needs a receipt, a business purpose and the right period. A card slip shows that something was paid, and not what was bought.",
      holds:
        "each line has a receipt with the same date and amount, and was not also paid by company card",
      edgeCase: "One purchase is split over several claims: treat it as one.",
    },
    zh: {
      knows: "报销要有发票、事由，并且计入正确的期间。支付截图只能证明付了钱，不能证明买了什么。",
      holds: "发票的抬头、税号、日期和金额与报销单一致，且发票号码没有报销过",
      edgeCase: "一笔支出被拆成几张单：合并当作一笔。",
    },
  },
  {
    cue: /invoices?\b|accounts payable|发票|应付/i,
    en: {
      knows:
        "An invoice is trusted when the order, the delivery and the bill agree. Reminders and statements look like invoices, and get paid twice that way.",
      holds:
        "the supplier, quantities, prices and tax agree with the order and with what was received",
      edgeCase:
        "A credit note arrives: set it against its own invoice, and never treat it as a bill.",
    },
    zh: {
      knows:
        "订单、收货记录和发票三者一致，发票才可信。催款单和对账单长得像发票，最容易造成重复付款。",
      holds: "供应商、数量、单价和税额与订单及收货记录一致",
      edgeCase: "收到红字发票：冲抵对应的原发票，不当作新的应付。",
    },
  },
  {
    cue: /insur|warranty|claims? (?:handl|process)|理赔|保险|保修/i,
    en: {
      knows:
        "What counts is the cover as it stood on the day of the event, with its limits, excess and exclusions.",
      holds: "the cover was in force on that day, and the account given agrees with the documents",
      edgeCase:
        "Someone was hurt, or another party is involved: give it to a person, whatever the amount.",
    },
    zh: {
      knows: "以出险当日的保障为准，包括保额、免赔额和除外责任。",
      holds: "出险当日保障有效，且陈述与单据相符",
      edgeCase: "涉及人身伤害或第三方：不论金额大小都交给人工。",
    },
  },
  {
    cue: /hiring|recruit|candidate|job applic|招聘|简历|候选人/i,
    en: {
      knows:
        "Candidates are compared on what the job needs and on nothing else. Good ones take another offer while they wait for news.",
      holds:
        "each requirement is shown by something that the candidate has done, and that age, sex, origin and family play no part",
      edgeCase:
        "A candidate asks for an adjustment or mentions their health: pass it to a person, and keep it out of the assessment.",
    },
    zh: {
      knows: "只按岗位的需要比较候选人。好的候选人等不到消息，就会接受别家的录用。",
      holds: "每项要求都有候选人的实际经历为证，且年龄、性别、籍贯和婚育不影响判断",
      edgeCase: "候选人提到健康状况或需要特别安排：转给人工，不写进评价。",
    },
  },
  {
    cue: /(?:employee|staff|hire|starter)s? onboard|onboarding (?:of )?(?:new )?(?:employee|staff|hire)|new (?:hire|starter)|入职/i,
    en: {
      knows:
        "Everything counts back from the start date, and equipment has the longest lead time. A name misspelt now is copied into every system.",
      holds: "the legal name, role, manager and start date agree with the signed offer",
      edgeCase: "The start date moves: tell everyone who is working towards the old one.",
    },
    zh: {
      knows: "一切都从入职日倒推，设备的准备周期最长。姓名现在写错，会被抄进每一个系统。",
      holds: "姓名、岗位、上级和入职日期与录用通知一致",
      edgeCase: "入职日期变动：通知所有还在按原日期准备的人。",
    },
  },
  {
    cue: /(?:vendor|supplier)s? (?:onboard|regist|setup)|onboarding (?:new )?(?:vendor|supplier)|供应商准入/i,
    en: {
      knows:
        "A supplier's record decides where money goes for years, so it is the favourite target of fraud.",
      holds: "the legal name is the same on the registration, the tax form and the bank account",
      edgeCase:
        "The supplier already exists under another name: link the two, and do not create a second.",
    },
    zh: {
      knows: "供应商档案决定了今后多年的钱付到哪里，所以最容易被人做手脚。",
      holds: "营业执照、税务信息和银行账户上的名称一致",
      edgeCase: "该供应商已用别的名称建过档：关联起来，不另建。",
    },
  },
  {
    cue: /\bleave\b|time[ -]off|holiday request|vacation|请假|休假/i,
    en: {
      knows:
        "Leave is counted in working days against a balance, and the reason for it is private.",
      holds:
        "the balance covers the working days asked for, and that the dates overlap no other leave",
      edgeCase: "It is sick or bereavement leave: ask for no more detail than the policy requires.",
    },
    zh: {
      knows: "假期按工作日从余额中扣除，请假的原因属于隐私。",
      holds: "余额足够，且日期与已有的假期不重叠",
      edgeCase: "病假或丧假：制度没有要求的细节，一概不问。",
    },
  },
  {
    cue: /purchas|procure|requisition|采购/i,
    en: {
      knows:
        "A purchase needs a budget before it needs a supplier, and quotes can be compared only for the same specification.",
      holds:
        "the specification, quantity and budget line are stated, and that it is not one purchase split to stay small",
      edgeCase:
        "The goods were bought before the request was made: say so plainly, and give it to a person.",
    },
    zh: {
      knows: "采购先有预算，后有供应商；规格相同，报价才能比较。",
      holds: "规格、数量和预算科目齐全，且不是把一笔采购化整为零",
      edgeCase: "先买了才补申请：如实注明，交给人工。",
    },
  },
  {
    cue: /contracts?\b|\bndas?\b|合同/i,
    en: {
      knows:
        "The risk in a contract sits in liability, termination, renewal and payment, and in whatever changed since the last version.",
      holds:
        "the parties' legal names are right, and that every departure from the standard terms is listed",
      edgeCase:
        "A version comes back with no changes marked: compare it in full with the last one that was sent.",
    },
    zh: {
      knows: "合同的风险集中在责任、解除、续期和付款条款，以及相对上一版的改动。",
      holds: "签约主体名称准确，且每处偏离标准条款的地方都已列出",
      edgeCase: "对方返回的版本没有修订标记：与上次发出的版本全文比对。",
    },
  },
  {
    cue: /loan|mortgage|credit applic|贷款|授信/i,
    en: {
      knows:
        "What matters is whether the borrower can repay from income that has been verified. Every refusal needs a reason that can be given to them.",
      holds:
        "identity, income and existing debts are supported by current documents that agree with each other",
      edgeCase:
        "The stated income and the statements differ: use the lower, and ask about the gap.",
    },
    zh: {
      knows: "关键在于借款人能否以经过核实的收入还款。每次拒绝都要有可以告知对方的理由。",
      holds: "身份、收入和现有负债都有近期材料佐证，且互相吻合",
      edgeCase: "申报的收入与流水不符：按较低的算，并询问原因。",
    },
  },
  {
    cue: /patient|clinic|prescription|\bvet\b|患者|门诊|处方|就诊/i,
    en: {
      knows:
        "Two people can share a name, so a patient is known by two details. Clinical judgement belongs to a clinician.",
      holds: "the name and a second detail match the record",
      edgeCase:
        "Anything suggests an emergency: tell a person at once, and give no medical advice.",
    },
    zh: {
      knows: "同名的人很多，确认患者要用两项信息。临床判断只能由医生作出。",
      holds: "姓名和另一项身份信息与档案一致",
      edgeCase: "出现任何急症迹象：立即告知人工，不提供医疗建议。",
    },
  },
  {
    cue: /maintenance|repair|work order|报修|维修/i,
    en: {
      knows:
        "Danger comes first, then damage that is spreading, then inconvenience. A photograph often saves a visit.",
      holds: "the place, the fault and a way to get in are all known",
      edgeCase:
        "There is gas, smoke, flooding or bare wiring: tell a person at once, ahead of every other step.",
    },
    zh: {
      knows: "先处理有危险的，再处理损失在扩大的，最后才是不方便的。一张照片常常能省一趟上门。",
      holds: "地点、故障现象和进门方式都已明确",
      edgeCase: "涉及燃气、冒烟、漫水或电线裸露：先于一切步骤，立即告知人工。",
    },
  },
  {
    cue: /incident|outage|on-call|故障|告警/i,
    en: {
      knows:
        "Service is restored first and explained afterwards. The last change is the first suspect.",
      holds: "the impact, the time it began and any recent change are on record",
      edgeCase:
        "It may be a security breach: keep the evidence as it is, and tell a person at once.",
    },
    zh: {
      knows: "先恢复服务，再解释原因。最近一次变更是头号嫌疑。",
      holds: "影响范围、开始时间和近期变更都有记录",
      edgeCase: "可能是安全事件：原样保留证据，立即告知人工。",
    },
  },
  {
    cue: /complaint|投诉/i,
    en: {
      knows:
        "Someone who complains wants to be believed, to have it put right and to know that it will not recur. The second complaint is usually about how the first was handled.",
      holds: "each point raised has its own answer, and that what they asked for is recorded",
      edgeCase:
        "They mention injury, a lawyer, a regulator or the press: give it to a person, and admit or deny nothing.",
    },
    zh: {
      knows:
        "投诉的人要的是被相信、被补救，以及不再发生。第二次投诉多半是冲着第一次的处理方式来的。",
      holds: "对方提的每一点都有回应，诉求也已记录",
      edgeCase: "提到人身伤害、律师、监管或媒体：交给人工，不作承认也不作否认。",
    },
  },
  {
    cue: /fulfil|(?:online|customer|sales|wholesale) orders?|^orders?\b|订单/i,
    en: {
      knows:
        "An order is a promise of these goods, at this address, by this date. A change is cheap until it is packed.",
      holds:
        "it is paid or within its credit terms, the stock is really there, and the address is complete",
      edgeCase:
        "It is changed or cancelled midway: find out how far it has got before you promise anything.",
    },
    zh: {
      knows: "订单承诺的是这些货、这个地址、这个日期。打包之前改动都不贵。",
      holds: "款项已付或在账期内，库存真实，地址完整",
      edgeCase: "中途修改或取消：先查清进行到哪一步，再作答复。",
    },
  },
  {
    cue: /payroll|timesheet|工资|薪资|考勤/i,
    en: {
      knows:
        "Pay changes through starters, leavers, hours and one-off items, so the difference from last time tells more than the total.",
      holds: "every change from the last run has a document behind it",
      edgeCase:
        "A change arrives after the cut-off: hold it for a person, and do not reopen the run.",
    },
    zh: {
      knows: "工资的变动来自入离职、工时和一次性项目，所以与上月的差异比总数更说明问题。",
      holds: "与上月相比的每处变动都有单据",
      edgeCase: "截止之后才收到变动：留给人工决定，不重开本期。",
    },
  },
  {
    cue: /\bgrants?\b|scholarship|admission|奖学金|资助|招生/i,
    en: {
      knows:
        "Every applicant is held to the published criteria and the same deadline, and eligibility is settled before merit.",
      holds: "the application is eligible and complete by the published rules",
      edgeCase: "Someone involved knows the applicant: record it, and tell a person.",
    },
    zh: {
      knows: "对所有申请人适用同样的公开标准和截止时间，先看资格，再比优劣。",
      holds: "按公开的规则，申请符合资格且材料齐全",
      edgeCase: "经办人与申请人相识：记录在案并告知人工。",
    },
  },
];

export function tradeOf(process: string): Trade | undefined {
  return TRADES.find(({ cue }) => cue.test(process));
}
