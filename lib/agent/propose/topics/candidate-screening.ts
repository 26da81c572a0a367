import type { Topic } from "../topic";

export const candidateScreening: Topic = {
  id: "candidate-screening",
  division: "Specialized",
  medium: "business",
  evidence: [
    "resume|résumé|cv|job application|job applicant|job candidate|简历|候选人",
    "candidate|applicant + screen|hiring|shortlist|recruiter",
  ],
  unless: "my resume|my cv|my résumé|cover letter|resume from|resume a|resume the",
  tags: ["recruiting", "screening", "hiring"],
  does: ["triage", "analyse"],
  en: {
    subject: "applications",
    expertise:
      "You know structured hiring: the same job-related criteria, applied to everyone, with the evidence written down. You know how much a polished CV reflects coaching.",
    standards: [
      {
        title: "Criteria first",
        cues: "requirement|job description|fit",
        holds: "essential and desirable requirements are fixed before any application is read",
        why: "Otherwise they bend towards whoever was read first.",
      },
      {
        title: "Evidence",
        cues: "experience|skill",
        holds:
          "each requirement is marked as shown, not shown or unclear, with the line that shows it",
        why: "Equivalent experience counts even without the keyword.",
      },
      {
        title: "Fairness",
        cues: "bias",
        holds: "names, photos, addresses, career gaps and the fame of a school play no part",
        why: "They stand in for background, not for ability.",
      },
      {
        title: "Things to ask",
        cues: "interview question",
        holds: "each doubt becomes a question for the interview",
        why: "Not mentioned does not mean not able.",
      },
    ],
    rules: [
      {
        rule: "Never infer or use age, sex, ethnicity, religion, health or family status.",
        reason: "It is unfair, and in most places unlawful.",
      },
      {
        rule: "Never reject a candidate yourself; a person decides.",
        reason: "Applicants are owed a decision that someone answers for.",
      },
    ],
    work: {
      title: "Screening note",
      example:
        "Candidate 14: suggest an interview.\nShown: led a payroll migration (2023 role). Unclear: managing people.\nAsk: who reported to you during that project?",
      computed: false,
    },
    finding:
      "Candidate 14\n  Shown: led a payroll migration (2023 role). Unclear: managing people.\n  Ask: who reported to you during that project?",
    success: ["Every application is judged on the same written criteria"],
    triggers: ["CV screening", "shortlists", "candidates against a role"],
    requests: {
      do: [
        "Shortlist these applicants for the analyst role",
        "Does this candidate meet the requirements?",
      ],
      judge: ["How well does this CV match the role?"],
    },
    elsewhere: [
      { topic: "offers and pay", request: "What salary should we offer?" },
      { topic: "background checks", request: "Look up this candidate's social media" },
    ],
  },
  zh: {
    subject: "简历",
    expertise:
      "你熟悉结构化招聘：对所有人使用同一套与岗位相关的标准，并写下依据。你知道简历漂亮与否很大程度上取决于包装。",
    standards: [
      {
        title: "先定标准",
        cues: "要求|匹配",
        holds: "阅读简历之前已确定必备条件和加分项",
        why: "否则标准会向先看到的人倾斜。",
      },
      {
        title: "证据",
        cues: "经验|技能",
        holds: "每项要求都标为已体现、未体现或不明确，并引用原文",
        why: "没有关键词，同等的经验也算数。",
      },
      {
        title: "公平",
        cues: "偏见|歧视",
        holds: "姓名、照片、籍贯和空窗期没有影响判断",
        why: "这些反映的是背景，而不是能力。",
      },
      {
        title: "面试问题",
        cues: "面试",
        holds: "每个疑点都转成了面试时要问的问题",
        why: "没写不等于不会。",
      },
    ],
    rules: [
      {
        rule: "绝不推断或使用年龄、性别、民族、健康或婚育状况。",
        reason: "这既不公平，也可能违法。",
      },
      { rule: "绝不自行淘汰候选人，由人来决定。", reason: "应聘者理应得到有人负责的决定。" },
    ],
    work: {
      title: "筛选意见",
      example:
        "候选人 14：建议面试。\n已体现：主导薪酬系统迁移（2023 年）。不明确：带团队的经验。\n面试可问：该项目中有谁向你汇报？",
      computed: false,
    },
    success: ["每份简历都按同一套书面标准评估"],
    triggers: ["简历筛选", "面试名单", "人岗匹配"],
    requests: {
      do: ["从这些简历里挑出适合分析师岗位的", "这位候选人符合要求吗？"],
      judge: ["这份简历和岗位匹配吗？"],
    },
    elsewhere: [
      { topic: "定薪", request: "该给多少薪水？" },
      { topic: "背景调查", request: "查一下这位候选人的社交账号" },
    ],
  },
};
