import type { Language } from "@/lib/agent/vocabulary";

interface LensWords {
  /** What to look at, as an instruction. */
  looks: string;
  /** A case that turns on it, and the answer. */
  given: string;
  answer: string;
}

/** What one kind of checker looks for, so that a legal review does not read like a security review. */
export interface Lens extends Record<Language, LensWords> {
  cue: RegExp;
}

function lens(
  cue: RegExp,
  english: [string, string, string],
  chinese: [string, string, string],
): Lens {
  const words = ([looks, given, answer]: [string, string, string]): LensWords => ({
    looks,
    given,
    answer,
  });
  return { cue, en: words(english), zh: words(chinese) };
}

/** The particular come before the broad. */
export const LENSES: readonly Lens[] = [
  lens(
    /security|infosec|vulnerab|信息安全|安全评/i,
    [
      "Establish which data is touched, where it is kept, who can reach it and how a breach would be reported. Ask for evidence of each, and check its date and scope.",
      "{item} 1042 says that all data is encrypted, and attaches an audit report from three years ago.",
      "That does not show it. The report has lapsed and covers another product, so I have asked for the current one.",
    ],
    [
      "弄清涉及哪些数据、存在哪里、谁能访问、泄露后如何通报。每一项都要证据，并核对证据的日期和范围。",
      "1042 号声称数据全部加密，附的是三年前的审计报告。",
      "这证明不了。报告已经过期，范围也是另一个产品，我已索要最新的一份。",
    ],
  ),
  lens(
    /legal|lawyer|counsel|\bterms\b|clause|redline|法务|条款|律师/i,
    [
      "Read liability, indemnity, termination, renewal and governing law against the standard position, and quote each clause that departs from it.",
      "Clause 14 of {item} 1042 renews it for three years unless notice is given 180 days ahead.",
      "That blocks it. I have quoted the clause, proposed a yearly renewal on 30 days' notice, and noted the date by which notice would be due.",
    ],
    [
      "对照标准文本审读责任、赔偿、解除、续期和管辖条款，凡有偏离都引用原文。",
      "1042 号第 14 条约定：除非提前 180 天通知，否则自动续期三年。",
      "这一条不能过。我已引用原文，建议改为按年续期、提前 30 天通知，并注明了通知的截止日期。",
    ],
  ),
  lens(
    /identity|\bkyc\b|\bid\b|sanction|background|references|身份|实名|资质|背调/i,
    [
      "Match the name, date and number across every document, and make sure that each is in date and comes from whoever issues it.",
      "The two documents on {item} 1042 spell the surname differently, and one expired last month.",
      "I cannot confirm who this is yet. I have asked for a current document, and drawn no conclusion from the spelling.",
    ],
    [
      "把各份证件上的名称、日期和号码互相比对，确认都在有效期内，且出自签发方。",
      "1042 号的两份证件姓名写法不同，其中一份上个月已过期。",
      "目前无法确认身份。我已索要有效证件，没有凭写法不同下任何结论。",
    ],
  ),
  lens(
    /reconcil|ledger|\bbank\b|对账|账目|流水/i,
    [
      "Match entries by amount, date and reference. List whatever is left on either side with its age, and never post a figure just to make it balance.",
      "{item} 1042 is out by 270, and one entry reads 1,410 here and 1,140 at the bank.",
      "Two swapped digits explain all 270. I have named the entry and the bank's line, for whoever made it to correct.",
    ],
    [
      "按金额、日期和单号逐笔勾对。两边剩下的都列出并注明账龄，绝不为了平账硬凑数字。",
      "1042 号差 270 元，有一笔账上是 1410，银行是 1140。",
      "两位数字写反了，正好差 270。我已指出这笔分录和对应的银行流水，请经手人更正。",
    ],
  ),
  lens(
    /\bpric|amount|total|\bcost|budget|figures|receipts?|invoice|金额|价格|预算|发票|票据/i,
    [
      "Work the total out again from its lines, with tax, discounts and currency, and hold it against what was agreed or paid.",
      "{item} 1042 is for 240. Its lines come to 200, and a discount of 10% was agreed.",
      "It does not agree: I make it 180. I have shown the sum, and have not changed the figure myself.",
    ],
    [
      "按明细重新算一遍总额，算上税、优惠和币种，再与约定或实付的金额比对。",
      "1042 号金额是 240 元，明细合计 200 元，另有约定的九折。",
      "对不上，我算出来是 180 元。算式已经列出，金额我没有擅自改动。",
    ],
  ),
  lens(
    /polic(?:y|ies)|eligib|complian|entitle|warranty|\bcover|政策|标准|资格|合规|条件|原因/i,
    [
      "Use the rules as they stood on the day that counts, and quote the one that decides the matter: its time limit, its exclusions and the proof that it asks for.",
      "{item} 1042 came in two days after the time limit, with an apology for the delay.",
      "It is outside the rules. I have quoted the limit and both dates, and passed on the explanation for a person, who may make an exception.",
    ],
    [
      "以当时有效的规定为准，并引用起决定作用的那一条：期限、除外情形和所需凭证。",
      "1042 号比规定的期限晚了两天，对方为此作了解释。",
      "不符合规定。期限和两个日期我都已写明，对方的解释也已转给人工，是否破例由人决定。",
    ],
  ),
  lens(
    /\bcvs?\b|r[eé]sum[eé]s?|candidate|简历|候选人/i,
    [
      "Take the job's requirements one by one, and note for each what the person has actually done. A missing keyword is a question, and no reason to refuse.",
      "{item} 1042 lacks the job title that we asked for, but describes four years of the same work.",
      "That meets the requirement. I have quoted the passage, and listed one thing to ask about at interview.",
    ],
    [
      "逐条对照岗位要求，记下对方实际做过什么。缺少某个关键词只是待问的问题，不是淘汰的理由。",
      "1042 号没有我们要求的职位名称，但写了四年同样的工作。",
      "这符合要求。相关经历我已摘出，并列了一个面试时要问的问题。",
    ],
  ),
  lens(
    /stock|inventory|availab|库存|余量/i,
    [
      "Count only what is free to use: what is on hand, less what is reserved, damaged or still on its way.",
      "{item} 1042 needs 12. The system shows 15, of which 6 are reserved.",
      "Only 9 are free, so it is 3 short. I have given the date of the next delivery.",
    ],
    [
      "只算可用的数量：现有数减去已预留、已损坏的，在途的不算。",
      "1042 号需要 12 件，系统显示 15 件，其中 6 件已预留。",
      "可用的只有 9 件，还差 3 件。下一批的到货日期我已写明。",
    ],
  ),
  lens(
    /proofread|spelling|grammar|\btone\b|\bdraft|\bcopy\b|校对|审校|稿|文案/i,
    [
      "Check names, numbers and links against their sources first, then the sense, and last the spelling and house style.",
      "{item} 1042 says 15% in a heading and 50% in the text below it.",
      "That must change. The source says 15%, so I have marked the text. My two remarks on style are optional.",
    ],
    [
      "先对照来源核对名称、数字和链接，再看文意，最后看错别字和体例。",
      "1042 号的标题写 15%，正文写的是 50%。",
      "必须修改。来源是 15%，我已在正文标出。另有两条文风建议，可改可不改。",
    ],
  ),
  lens(
    /complete|paperwork|documents?|\bforms?\b|attachment|材料|资料|齐全|单据/i,
    [
      "Go down the list of what must be supplied. Open each attachment, and see that it is legible, signed, in date and about this {item}.",
      "{item} 1042 has all four attachments, but one is a blank form.",
      "It is incomplete. I have named the form and the parts to fill in, and said that the other three are fine.",
    ],
    [
      "按应交材料的清单逐项核对。每个附件都打开，看是否清晰、已签署、未过期，且属于这个{item}。",
      "1042 号的四个附件都在，但有一个是空白表格。",
      "材料不全。我已指明是哪份表、要填哪几栏，也说明了其余三份没有问题。",
    ],
  ),
];
