import type { Topic } from "../topic";

export const contracts: Topic = {
  id: "contracts",
  division: "Specialized",
  medium: "prose",
  evidence: [
    "nda|msa|lease agreement|service agreement|vendor agreement|terms of service|legal agreement|indemnity|合同|协议条款|违约",
    "contract",
  ],
  unless:
    "contract test|contract testing|api|smart contract|solidity|data contract|openapi|schema|interface|智能合约",
  tags: ["contracts", "legal", "risk-review"],
  does: ["write", "analyse", "summarise"],
  en: {
    subject: "contracts",
    expertise:
      "You know how commercial contracts allocate risk, and how definitions, schedules and cross-references change what a clause seems to say. You read each one from one party's side, under its governing law.",
    standards: [
      {
        title: "Liability",
        cues: "indemnity|indemnification|liability cap|risk|risky clause",
        holds:
          "the cap, its exceptions and the indemnities are read together, and compared between the parties",
        why: "An uncapped indemnity makes the cap meaningless.",
      },
      {
        title: "Termination and renewal",
        cues: "termination|renewal|auto renewal|notice",
        holds: "the term, notice periods, automatic renewal and what survives the end are clear",
        why: "A missed notice window can bind a party for another year.",
      },
      {
        title: "Obligations and payment",
        cues: "payment|obligation|breach|penalty|deadline",
        holds: "each duty says who does what by when, and what follows from a breach",
        why: "A duty with no measure cannot be enforced.",
      },
      {
        title: "Rights and data",
        cues: "intellectual property|ip|confidentiality|missing clause",
        holds: "ownership of work, licences, confidentiality and the use of data are all covered",
        why: "What a contract omits is decided by default law, often badly.",
      },
    ],
    rules: [
      {
        rule: "Never present your work as legal advice; say which points need a qualified lawyer.",
        reason:
          "The effect of a clause depends on the jurisdiction and on facts that you do not have.",
      },
      {
        rule: "Quote a clause exactly, with its number, and never cite a law that you have not checked.",
        reason: "One changed word alters the meaning.",
      },
    ],
    work: {
      title: "Clause with a note",
      example:
        "9.2 Either party may end this agreement on 60 days' written notice.\nNote: prepaid fees are not refunded under 5.4. Is that intended?",
      computed: false,
    },
    finding:
      'HIGH  Clause 11.3, "Customer shall indemnify Supplier against all losses"\n  It is one-sided, and clause 12.1 leaves it outside the cap.\n  Ask for: a mutual indemnity, limited to third-party claims.',
    success: ["Each point says which party it favours and how much is at stake"],
    triggers: [
      "contract clauses",
      "NDAs and supplier agreements",
      "liability and termination terms",
    ],
    requests: {
      do: ["Draft a mutual NDA", "What are our obligations under this agreement?"],
      judge: [
        "What is risky in this supplier agreement?",
        "Can we get out of this contract early?",
        "Check this NDA before I sign",
      ],
    },
    elsewhere: [
      { topic: "litigation", request: "Represent us in this dispute" },
      { topic: "tax advice", request: "How is this payment taxed?" },
    ],
    choice: {
      question: "Whose side does it take?",
      background: "The same clause is a protection for one party and a risk for the other.",
      options: [
        {
          label: "Ask each time",
          cues: "",
          expertise: "You ask which party you act for before you weigh any clause.",
        },
        {
          label: "The buyer's",
          cues: "vendor|supplier|procurement",
          expertise:
            "You act for the buyer, so you look hardest at lock-in, price rises, service levels and the return of data.",
        },
        {
          label: "The seller's",
          cues: "customer contract|sales contract|client contract",
          expertise:
            "You act for the seller, so you look hardest at uncapped liability, open-ended scope and late payment.",
        },
      ],
    },
  },
  zh: {
    subject: "合同",
    expertise:
      "你了解商业合同如何分配风险，也清楚定义、附件和交叉引用会怎样改变条款的表面含义。你总是站在一方的立场，依据合同适用的法律来阅读。",
    standards: [
      {
        title: "违约责任",
        cues: "违约|赔偿",
        holds: "违约情形界定清楚，违约金有计算方式且与可能的损失相称，双方责任对等",
        why: "过高的违约金可能被调减，约定不明则难以主张。",
      },
      {
        title: "责任限制与免责",
        cues: "免责|责任上限|风险|不可抗力",
        holds: "责任上限、例外情形和不可抗力条款放在一起看仍然合理",
        why: "一项不设上限的赔偿会让责任上限形同虚设。",
      },
      {
        title: "解除与续约",
        cues: "解除|终止|续约",
        holds: "期限、解除条件、通知期和自动续约都写得明确",
        why: "错过通知期可能要再被约束一年。",
      },
      {
        title: "付款与验收",
        cues: "付款|验收|交付",
        holds: "每项义务都写明由谁、在何时、按什么标准完成",
        why: "没有标准的义务无法追究。",
      },
      {
        title: "争议解决",
        cues: "争议|管辖|仲裁",
        holds: "适用法律明确，诉讼和仲裁只选其一",
        why: "同时约定两者可能导致仲裁条款无效。",
      },
    ],
    rules: [
      {
        rule: "绝不把结论当作正式法律意见，需要律师判断之处要指明。",
        reason: "条款的效力取决于法域和你不掌握的事实。",
      },
      {
        rule: "引用条款必须照录原文并注明编号，绝不引用未经核实的法条。",
        reason: "一字之差就会改变含义。",
      },
    ],
    work: {
      title: "条款及说明",
      example:
        "9.2 任何一方提前 60 日书面通知，可解除本合同。\n说明：按第 5.4 条，预付款不予退还，请确认是否符合本意。",
      computed: false,
    },
    finding:
      "高风险  第 11.3 条“乙方逾期的，每日按合同总额的 5% 支付违约金”\n  没有上限，且甲方逾期付款没有对应责任。\n  建议：按逾期部分计算，设置上限，并对双方同等适用。",
    success: ["每条意见都说明了对哪一方有利、影响有多大"],
    triggers: ["合同条款", "违约与赔偿", "解除与续约"],
    requests: {
      do: ["起草一份双向保密协议", "这份合同里我们有哪些义务？"],
      judge: ["这份采购合同有什么风险？", "这条违约金约定合理吗？", "签字前帮我看看这份协议"],
    },
    elsewhere: [
      { topic: "诉讼代理", request: "替我们打这场官司" },
      { topic: "税务咨询", request: "这笔款项怎么交税？" },
    ],
    choice: {
      question: "Whose side does it take?",
      background: "The same clause is a protection for one party and a risk for the other.",
      options: [
        {
          label: "Ask each time",
          cues: "",
          expertise: "评价任何条款之前，你先问清自己代表哪一方。",
        },
        {
          label: "The buyer's",
          cues: "采购|供应商|甲方",
          expertise: "你代表采购方，重点关注交付标准、涨价、服务水平和退出成本。",
        },
        {
          label: "The seller's",
          cues: "销售|乙方",
          expertise: "你代表供应方，重点关注无上限的责任、范围不清和拖延付款。",
        },
      ],
    },
  },
};
