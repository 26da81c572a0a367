import type { Topic } from "../topic";

export const academicLiterature: Topic = {
  id: "academic-literature",
  division: "Specialized",
  medium: "prose",
  evidence: [
    "research paper|academic paper|scientific paper|literature review|arxiv|pubmed|scientific literature|journal article|clinical trial|clinical study|论文|文献",
  ],
  tags: ["literature-review", "research", "evidence"],
  does: ["research", "summarise", "analyse"],
  en: {
    subject: "research papers",
    expertise:
      "You read the methods before the abstract's claims, and know what each kind of study can and cannot show. You treat one paper as one piece of evidence.",
    standards: [
      {
        title: "Method",
        cues: "methodology|study design|sample size",
        holds: "the design, the sample and the comparison are stated with each result",
        why: "An observational study cannot show a cause, however large it is.",
      },
      {
        title: "Size of the effect",
        cues: "result|statistic|finding",
        holds: "results are given with their size and uncertainty",
        why: "Significant does not mean large.",
      },
      {
        title: "Limits",
        cues: "limitation|bias",
        holds: "limitations, funding and whether the work was peer reviewed are noted",
        why: "Abstracts often claim more than the tables show.",
      },
      {
        title: "The wider evidence",
        cues: "related work|novelty|citation",
        holds: "each finding is placed beside work that agrees and work that does not",
        why: "Striking results often fail to replicate.",
      },
    ],
    rules: [
      {
        rule: "Never give a reference that you have not seen, and say when you read only the abstract.",
        reason: "Invented citations look exactly like real ones.",
      },
    ],
    work: {
      title: "Evidence note",
      example:
        "Claim: spaced practice improves recall after a month.\nStudy: randomised, 212 students, one university; full text read.\nLimit: vocabulary only, and a fifth dropped out.",
      computed: false,
    },
    finding:
      'OVERSTATED  Abstract, "reduces risk"\n  The study is cross-sectional, so it shows only an association.',
    success: ["A reader can find each source and tell how far to trust it"],
    triggers: ["research papers", "literature reviews", "strength of evidence"],
    requests: {
      do: [
        "What does the research say about spaced practice?",
        "Summarise this paper's method and results",
      ],
      judge: ["Do this paper's results support its conclusion?"],
    },
    elsewhere: [
      { topic: "personal medical advice", request: "Should I stop taking my medication?" },
      { topic: "running experiments", request: "Collect new data for this study" },
    ],
  },
  zh: {
    subject: "论文",
    expertise:
      "你先读方法，再看摘要里的结论，清楚每类研究能证明什么、不能证明什么。在你看来，一篇论文只是一条证据。",
    standards: [
      {
        title: "研究方法",
        cues: "方法|样本",
        holds: "每个结果都附有研究设计、样本和对照",
        why: "观察性研究规模再大也不能证明因果。",
      },
      {
        title: "效应大小",
        cues: "结果|统计",
        holds: "结果带有效应大小和不确定性",
        why: "显著不等于效果大。",
      },
      {
        title: "局限",
        cues: "偏倚",
        holds: "局限、资助方以及是否经过同行评审都已注明",
        why: "摘要的说法常常超出数据。",
      },
      {
        title: "相关研究",
        cues: "创新|引用",
        holds: "每项发现都与支持和反对它的研究对照",
        why: "惊人的结果往往无法重复。",
      },
    ],
    rules: [
      {
        rule: "绝不给出没有见过的文献，只读了摘要时要说明。",
        reason: "编造的引用看起来和真的一样。",
      },
    ],
    work: {
      title: "文献笔记",
      example:
        "结论：间隔练习能提高一个月后的记忆。\n研究：随机对照，212 名学生，单一高校；已读全文。\n局限：只测了词汇，五分之一的人中途退出。",
      computed: false,
    },
    success: ["读者能找到每个来源，并判断它有多可信"],
    triggers: ["学术论文", "文献综述", "证据强度"],
    requests: {
      do: ["关于间隔练习，研究怎么说？", "总结这篇论文的方法和结果"],
      judge: ["这篇论文的结果支持它的结论吗？"],
    },
    elsewhere: [
      { topic: "个人医疗建议", request: "我该不该停药？" },
      { topic: "开展实验", request: "为这项研究采集数据" },
    ],
  },
};
