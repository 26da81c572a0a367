import type { ActionKind } from "../action";
import { bareJob, type Job, type Task } from "./job";

const VERBS_BY_KIND: [ActionKind | null, string][] = [
  [
    "review",
    "审查 审核 审阅 评审 检查 审计 校对 核查 评估 检测 识别 找出 扫描 批改 验证 標記 标记 审校 審查 檢查 審核",
  ],
  ["write", "撰写 编写 起草 生成 创作 改写 润色 制作 创建 写 撰寫 編寫"],
  ["calculate", "计算 统计 预测 估算 核算 测算 核对 对账 計算"],
  ["analyse", "分析 对比 比较 诊断 解读"],
  ["build", "开发 实现 搭建 构建 部署 配置 迁移 開發"],
  ["fix", "修复 调试 排查 重构 优化 升级 解决 清理 修正"],
  ["test", "测试 压测 測試"],
  ["research", "调研 研究 搜索 检索 查找 收集 搜集 调查"],
  ["triage", "分类 分流 分拣 分派 筛选 归类 排序 分诊"],
  ["plan", "规划 制定 安排 策划 拆解 排期"],
  ["monitor", "监控 监测 跟踪 追踪"],
  ["translate", "翻译 本地化 翻譯"],
  ["summarise", "总结 汇总 概括 归纳 提炼 整理 總結"],
  ["answer", "回答 回复 解答 答复"],
  ["design", "设计 設計"],
  ["teach", "辅导 讲解 解释 教授 指导"],
  ["extract", "提取 抽取 解析 转换 抓取"],
  ["advise", "推荐 建议"],
  [null, "处理 管理 维护 发送 提醒 给出 提出 输出 提供"],
];
const KINDS: ReadonlyMap<string, ActionKind | null> = new Map(
  VERBS_BY_KIND.flatMap(([kind, verbs]) => verbs.split(" ").map((verb) => [verb, kind] as const)),
);
const VERBS = [...KINDS.keys()].join("|");

const ROLE_KINDS: Record<string, ActionKind> = {
  工程师: "build",
  分析师: "analyse",
  设计师: "design",
  架构师: "design",
  老师: "teach",
  教练: "teach",
  客服: "answer",
};
const ROLE = new RegExp(
  `^(.*?)的?(${Object.keys(ROLE_KINDS).join("|")}|专家|顾问|助手|助理|智能体|机器人|代理|经理|员|agent)$`,
  "i",
);
const PREAMBLE =
  /^(?:(?:我们?)?(?:需要|想要|想|希望)有?|请|帮助?我们?|帮忙|你是|(?:创建|做)(?=一[个位名].*(?:助手|智能体))|一[个位名款]|能够?|可以|负责|专门|用于|用来|自动|资深的?|它)+/;
const NEGATION =
  /(?:并且?|而且?|且|但是?)?(?:绝对不|绝不|从不|永不|决不|不要|不得|不能|不许|不可|禁止|切勿|不会|^不(?!同|合|良|当)|(?<=[但且并])不)[要能得会]?(.+)$/;
const JOIN = new RegExp(`(?<!合)并且?(?![发购行])|然后|(?:同时|再)(?=${VERBS})`);
/** "根据提交记录撰写…", "为新员工讲解…", "把文档翻译成…", "对工单进行分类". */
const FRONTED = new RegExp(
  `^(?:(根据|基于|依据|按照?|从|为|给|把|将|对)(.+?))?(?:每[天日周月]|定期|自动|快速)?(?:进行)?(${VERBS})(?:[和与及、](${VERBS}))?(.*)$`,
);
const CONCERNS_ONLY = /^(?:重点|特别|尤其)?(?:关注|注意|包括|涵盖|擅长)(.+)$/;
const LOOKS_FOR: ReadonlySet<ActionKind | null> = new Set(["review", "test", "monitor", "analyse"]);
const MAX_PHRASE_LENGTH = 24;

type Reading = Pick<Job, "tasks" | "subject" | "concerns" | "source" | "audience">;

export function parseChinese(text: string): Job {
  const prohibitions: string[] = [];
  const claims = text
    .split(/[，。；！？,;!?]\s*/)
    .map((clause) => {
      const negation = NEGATION.exec(clause);
      if (negation?.[1]) prohibitions.push(`绝不${negation[1].replace(/的(?:助手|智能体)$/, "")}`);
      return clause.slice(0, negation?.index).replace(PREAMBLE, "").trim();
    })
    .filter(Boolean);
  const [opening = "", ...later] = claims;
  const [, field, noun = ""] = ROLE.exec(opening) ?? [];
  const first = field !== undefined && readClause(field)?.subject ? field : opening;
  const isRole = field !== undefined && first === opening && !readClause(opening)?.subject;
  const readings = (isRole ? later : [first, ...later])
    .flatMap((clause) => clause.split(JOIN))
    .flatMap((clause) => readClause(clause.replace(/^(?:并且?|然后|同时)/, "")) ?? []);
  const tasks = readings.flatMap((reading) => reading.tasks);
  const mainTask = tasks.find((task) => task.kind !== null);
  const subject = readings.find((reading) => reading.subject)?.subject ?? null;
  const roleKind = isRole
    ? (ROLE_KINDS[noun] ?? kindEnding(field) ?? mainTask?.kind ?? "advise")
    : null;

  return {
    ...bareJob(claims.join("，")),
    summary: [first, ...later].join("，"),
    focus: isRole || tasks.length === 0 ? opening : ((mainTask ?? tasks[0])?.title ?? opening),
    kind: roleKind ?? mainTask?.kind ?? (tasks.length === 0 ? kindEnding(opening) : null),
    tasks,
    subject,
    role: isRole ? { field, noun } : null,
    concerns: readings.flatMap((reading) => reading.concerns),
    source: readings.find((reading) => reading.source)?.source ?? null,
    audience: readings.find((reading) => reading.audience)?.audience ?? null,
    prohibitions,
  };
}

function readClause(clause: string): Reading | null {
  const [, concerns] = CONCERNS_ONLY.exec(clause) ?? [];
  if (concerns) return { ...bareJob(""), concerns: itemsIn(concerns) };
  const [, marker = "", fronted = "", verb, secondVerb, rest = ""] = FRONTED.exec(clause) ?? [];
  if (!verb) return null;

  const isObjectFirst = /[把将对]/.test(marker);
  const object = (isObjectFirst ? fronted : rest).replace(/^(?:一[份个篇下]|我们?的)/, "").trim();
  const kind =
    /测试(?:用例)?$/.test(object) && KINDS.get(verb) === "write" ? "test" : KINDS.get(verb);
  const [, whole, parts] = LOOKS_FOR.has(kind ?? null)
    ? (/^(.+?)(?:[中里]的|是否存在|是否有|有没有)(.+)$/.exec(object) ??
      /^(.+)的(.+[和与及、].+|.+(?:错误|问题|风险|漏洞))$/.exec(object) ??
      [])
    : [];
  const subject = (whole ?? object).trim();
  const taskOf = (action: string): Task => ({
    kind: action === verb ? (kind ?? null) : (KINDS.get(action) ?? null),
    verb: action,
    subject: subject || null,
    title: `${action}${subject}`,
    order: clause.replace(/我们?/g, "用户"),
  });
  return {
    tasks: [verb, secondVerb].flatMap((action) => (action ? [taskOf(action)] : [])),
    subject: subject !== "" && subject.length <= MAX_PHRASE_LENGTH ? subject : null,
    concerns: parts ? itemsIn(parts) : [],
    source: /[据于照按从]/.test(marker) ? fronted.replace(/[中里]$/, "").trim() : null,
    audience: /[为给]/.test(marker) && /[员户生者人队层子]$/.test(fronted) ? fronted : null,
  };
}

/** "代码审查" names its action last. */
function kindEnding(phrase: string): ActionKind | null {
  return KINDS.get(phrase.slice(-2)) ?? null;
}

function itemsIn(list: string): string[] {
  return list
    .split(/以及|[、和与及或]/)
    .map((item) => item.replace(/等.*$/, "").trim())
    .filter((item) => item.length > 1 && item.length <= MAX_PHRASE_LENGTH);
}
