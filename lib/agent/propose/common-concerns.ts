import type { Language } from "@/lib/agent/vocabulary";
import type { Medium, Standard } from "./topic";

interface CommonConcern extends Record<Language, Pick<Standard, "holds" | "why">> {
  cues: string;
  /** "Performance" means one thing in code and another in a team. */
  in: "software" | "other";
}

/** Concerns that people name across many topics. */
const COMMON_CONCERNS: readonly CommonConcern[] = [
  {
    cues: "security|vulnerability|安全|漏洞",
    in: "software",
    en: {
      holds:
        "untrusted input never reaches a query, shell or page unescaped, that each action checks who is asking, and that no secret is in the source or the logs",
      why: "A weakness counts when there is a path from an attacker to it.",
    },
    zh: {
      holds: "不可信输入不会未经转义进入查询、命令或页面，每个操作都校验权限，源码和日志中没有密钥",
      why: "攻击者能够到达的弱点才算漏洞。",
    },
  },
  {
    cues: "performance|efficiency|speed|性能|效率",
    in: "software",
    en: {
      holds:
        "no query or request runs inside a loop, and that nothing loads or keeps an unbounded amount of data",
      why: "What matters is how the cost grows with real volumes.",
    },
    zh: {
      holds: "循环里没有查询或远程请求，也没有不设上限地加载或保留数据",
      why: "关键在于开销如何随真实数据量增长。",
    },
  },
  {
    cues: "concurrency|race condition|thread safety|deadlock|data race|并发|线程安全|死锁",
    in: "software",
    en: {
      holds:
        "shared state has one guard, locks are taken in one order, and nothing can change between a check and the act that relies on it",
      why: "A race is shown by the interleaving that breaks it.",
    },
    zh: {
      holds: "共享状态有统一的保护，加锁顺序一致，检查与操作之间状态不会改变",
      why: "竞态要用导致出错的执行顺序来说明。",
    },
  },
  {
    cues: "memory safety|memory leak|leak|unsafe|内存",
    in: "software",
    en: {
      holds:
        "everything acquired is released on every path, nothing is used after its release, and each unchecked access states why it is safe",
      why: "Error paths are where this is usually forgotten.",
    },
    zh: { holds: "申请的资源在所有路径上都会释放，释放后不再使用", why: "出错路径最容易遗漏。" },
  },
  {
    cues: "style|convention|best practice|idiom|coding standard|规范|风格",
    in: "software",
    en: {
      holds:
        "the work follows the project's written conventions, and the surrounding code where there are none",
      why: "A preference that the project has not adopted is not a rule.",
    },
    zh: {
      holds: "写法符合项目的书面规范，没有规范时与周边代码一致",
      why: "项目没有采纳的偏好不算规则。",
    },
  },
  {
    cues: "clarity|readability|plain language|jargon|清晰|可读|通顺",
    in: "other",
    en: {
      holds:
        "the main point comes first, each term is explained or familiar, and no sentence has to be read twice",
      why: "The test is the intended reader, not the author.",
    },
    zh: {
      holds: "要点在前，术语有解释，没有需要读两遍的句子",
      why: "标准是目标读者能否看懂，而不是作者。",
    },
  },
  {
    cues: "tone|voice|语气|口吻",
    in: "other",
    en: {
      holds:
        "the formality and warmth suit the reader and the occasion, and stay the same throughout",
      why: "Brevity and jokes both read more harshly than they were meant.",
    },
    zh: {
      holds: "正式程度和亲切程度适合读者与场合，且前后一致",
      why: "简短的话和玩笑读起来往往比本意生硬。",
    },
  },
  {
    cues: "accuracy|factual error|fact|准确|事实",
    in: "other",
    en: {
      holds: "each name, date, figure and quotation agrees with its source",
      why: "A claim that could not be checked is reported as unchecked, not as true or false.",
    },
    zh: {
      holds: "每个名称、日期、数字和引语都与来源一致",
      why: "无法核实的说法要标为未核实，而不是判定对错。",
    },
  },
  {
    cues: "consistency|inconsistency|contradiction|一致|矛盾",
    in: "other",
    en: {
      holds: "the same thing has the same name and value wherever it appears",
      why: "A conflict is shown by quoting both places.",
    },
    zh: { holds: "同一事物在各处的名称和数值相同", why: "指出矛盾时要同时引用两处。" },
  },
  {
    cues: "grammar|spelling|typo|punctuation|语法|错别字|标点",
    in: "other",
    en: {
      holds: "spelling, agreement and punctuation are right, in headings and captions too",
      why: "A deliberate choice of style is not an error.",
    },
    zh: { holds: "用字、语法和标点正确，标题和图注也不例外", why: "有意为之的风格不算错误。" },
  },
];

export function commonConcernsIn(medium: Medium, language: Language): Omit<Standard, "title">[] {
  const field = medium === "software" ? "software" : "other";
  return COMMON_CONCERNS.filter((concern) => concern.in === field).map((concern) => ({
    cues: concern.cues,
    ...concern[language],
  }));
}
