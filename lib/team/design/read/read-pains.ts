import type { Language } from "@/lib/agent/vocabulary";
import { pointsOf } from "./clauses";

export interface PainKind {
  id: string;
  cue: RegExp;
  /** The kinds of work in which it is likeliest, in order. With none, it is the coordinator's. */
  crafts: string[];
  recovery: Record<Language, string>;
  alert: boolean;
  needsValidator?: boolean;
}

export interface Pain {
  words: string;
  kind: PainKind;
}

/** The first that fits is taken, so the particular come before the broad. */
const KINDS: PainKind[] = [
  {
    id: "clash",
    cue: /double[ -]?book|clash|overlap|overbook|冲突|撞期|撞车/i,
    crafts: ["schedule"],
    recovery: {
      en: "Read the calendar again just before confirming. If two bookings clash, keep the earlier and offer the other the next free times.",
      zh: "确认前重新读取日程。发生冲突时保留在先的，给另一方提供最近的空档。",
    },
    alert: false,
  },
  {
    id: "no-time",
    cue: /(?:find|agree)\w* (?:on )?an? (?:time|slot|date)|reschedul|diar(?:y|ies)|约不[上到]|改期/i,
    crafts: ["schedule"],
    recovery: {
      en: "Offer three free times at once and hold them for a day. After two rounds without a match, ask a person who could stand in.",
      zh: "一次给出三个空档并保留一天。两轮仍约不上，就请人工指定可以代替的人。",
    },
    alert: false,
  },
  {
    id: "stale",
    cue: /versions?\b.*(?:mix|confus|lost)|(?:wrong|old|which) version|out[ -]of[ -]date|outdated|stale|already (?:paid|done|been|cancel)|版本|过期|过时/i,
    crafts: ["review", "write", "chase", "record"],
    recovery: {
      en: "Fetch the latest record just before acting, and name the version or date that was used. If it has changed, start again from the new one.",
      zh: "动手之前重新取最新的记录，并注明所用的版本或日期。已有变动，就按新的重做。",
    },
    alert: false,
  },
  {
    id: "overlooked",
    cue: /\b(?:we|they|people|reviewers?) (?:often |sometimes |keep )?miss(?:ing)?\b(?! (?:the )?(?:deadline|sla|call))|(?:not|n['’]t) (?:spotted|noticed|caught)|漏看|看漏|没发现/i,
    crafts: ["review", "verify", "inspect", "assess"],
    recovery: {
      en: "Look for this by name in every {item}, and write down what was found, even when it is nothing. A result that is silent on it is not finished.",
      zh: "每个{item}都专门查这一项，并写下结果，没有也要写明。没提到这一项，就不算办完。",
    },
    alert: false,
  },
  {
    id: "duplicate",
    cue: /duplicat|twice|double|重复|两次/i,
    crafts: ["pay", "purchase", "verify", "intake", "record"],
    recovery: {
      en: "Before acting, search for another {item} with the same reference, or the same name and date. Stop on a match, and show both to a person.",
      zh: "动手之前，按单号或“姓名加日期”查找是否已有相同的{item}。查到就停下，把两条都交给人工。",
    },
    alert: true,
  },
  {
    id: "fraud",
    cue: /fraud|fake|abus|scam|forge[dr]|欺诈|造假|虚假|骗|假发票/i,
    crafts: ["verify", "assess", "pay"],
    recovery: {
      en: "Hold the {item}, write down what looks wrong, and give it to a person. Accuse nobody, and do not tell the sender what was noticed.",
      zh: "暂停该{item}，记下可疑之处并交给人工。不指责任何人，也不向对方透露疑点。",
    },
    alert: true,
    needsValidator: true,
  },
  {
    id: "no-show",
    cue: /no[ -]?shows?|(?:n['’]t|not) (?:show|turn) up|爽约|不到场/i,
    crafts: ["chase", "notify", "schedule"],
    recovery: {
      en: "Ask for a confirmation the day before. Without one, ask once more and offer another time.",
      zh: "提前一天请对方确认，没有回应就再问一次，并提供改期的选择。",
    },
    alert: false,
  },
  {
    id: "unseen",
    cue: /\bstatus|chas(?:e|ing) us|no(?:body| one) knows|visib|in the dark|(?:never|n['’]t|not) (?:hear|told|informed|updated)|no updates?|(?:never|n['’]t) get (?:an? )?updates?|keep (?:calling|asking|ringing)|(?:ring|call|ask)s? (?:repeatedly|for updates)|进度|反复催|没有?反馈|没人通知/i,
    crafts: ["notify"],
    recovery: {
      en: "Say where the {item} stands and when the next news will come, each time that it moves and whenever it has stood still for a day.",
      zh: "{item}每有进展，或停滞满一天，就主动说明现状和下次反馈的时间。",
    },
    alert: false,
  },
  {
    id: "incomplete",
    cue: /missing|incomplete|without (?:an? |the )?\w+|lack|illegible|unreadable|vague|unclear|back and forth|leave out|forg[eo]t\w* to (?:attach|include|fill|sign)|forg[eo]t\w* (?:their|the|an?) (?:\w+ ){0,2}(?:number|reference|receipt|attachment|address|detail)s?\b|缺(?!货)|不全|不完整|不清|漏填|补交|补材料/i,
    crafts: ["intake", "verify", "triage"],
    recovery: {
      en: "List everything that is missing and ask for it in one message. Hold the {item} until it comes, and remind once after a day.",
      zh: "把缺少的内容列全，一次性索要。补齐之前暂缓该{item}，一天后提醒一次。",
    },
    alert: false,
  },
  {
    id: "lost",
    cue: /\blost\b|\blose\b|forg[eo]t|cracks|slips? through(?! .*(?:error|typo))|missed|overlook|dropped|buried|never (?:gets?|followed)|丢|遗漏|漏[掉单了发]|忘|没人跟/i,
    crafts: [],
    recovery: {
      en: "Each day, compare the {items} that came in with those that are finished or in hand. Give any that is neither an owner, and tell a person.",
      zh: "每天把收到的{item}与已办结、在办的逐一对账，对不上的立即指定负责人并告知人工。",
    },
    alert: true,
  },
  {
    id: "inconsistent",
    cue: /inconsisten|differently|varies|vary|uneven|subjective|depends on who|不一致|不统一|标准不一|参差|因人而异/i,
    crafts: ["assess", "decide", "review", "verify", "write"],
    recovery: {
      en: "Name the rule that was applied, and compare the result with the last similar {item}. Where they differ, explain why or ask a person.",
      zh: "写明所依据的标准，并与最近一个类似的{item}比较。结果不同就说明原因，或请人工裁定。",
    },
    alert: false,
    needsValidator: true,
  },
  {
    id: "wording",
    cue: /spelling|grammar|off[ -]brand|\btone\b|typos? .*(?:final|publish|copy|text)|错别字|病句/i,
    crafts: ["review", "write"],
    recovery: {
      en: "Read the final text once more for this alone, names and headings included. Any later change means another read.",
      zh: "针对这一点把终稿单独再读一遍，标题和名称也不放过。之后再有改动，就再读一遍。",
    },
    alert: false,
    needsValidator: true,
  },
  {
    id: "error",
    cue: /error|mistake|wrong|incorrect|typo|mis(?:typ|match|cod|rout|class|calc|label|read)|inaccura|quality|rework|sloppy|discrepan|(?:n['’]t|not) (?:balance|match|add up)|over(?:pa|charg)|错|有误|不准|质量|返工|对不上/i,
    crafts: [],
    recovery: {
      en: "Compare the result with its source, value by value, before it goes on. On any difference, hold the {item} and show a person both values.",
      zh: "转出之前把结果与原始来源逐项比对。有任何出入就暂停该{item}，把两边的值交给人工。",
    },
    alert: true,
    needsValidator: true,
  },
  {
    id: "retyping",
    cue: /manual|by hand|re-?(?:typ|key|enter)|copy|copie|手工|手动|人工录|抄/i,
    crafts: ["record", "intake"],
    recovery: {
      en: "Carry values over from the source record and never retype them. Read the result back, and redo any field that differs.",
      zh: "直接从源记录带出数据，不重新录入。完成后回读，不一致的栏目重做。",
    },
    alert: false,
  },
  {
    id: "outage",
    cue: /\bdown\b|outage|crash|times? out|offline|unavailable|宕机|崩|不稳定|超时/i,
    crafts: ["record"],
    recovery: {
      en: "Keep the {item} and retry with longer pauses. Before each retry, check whether the last attempt took effect. Tell a person when the retries are spent.",
      zh: "保留该{item}并逐次拉长间隔重试，每次重试前确认上一次是否已生效。重试用尽就告知人工。",
    },
    alert: true,
  },
  {
    id: "absence",
    cue: /holiday|vacation|\baway\b|on leave|off sick|travel|only one person|out of (?:the )?office|出差|休假|不在/i,
    crafts: [],
    recovery: {
      en: "When the answer is overdue, remind once, then ask for a named deputy. Silence is never a yes.",
      zh: "答复逾期先提醒一次，再请指定的代理人处理。没有回应绝不等于同意。",
    },
    alert: true,
  },
  {
    id: "backlog",
    cue: /backlog|piles? up|overwhelm|swamp|too many|keep up|spike|积压|堆积|[忙看]不过来|太多|扎堆/i,
    crafts: [],
    recovery: {
      en: "Take the {items} nearest to their deadline first, skip no check to catch up, and tell a person how many are waiting and for how long.",
      zh: "先办最接近期限的{item}，不为赶进度省略检查，并把积压的数量和时长告知人工。",
    },
    alert: true,
  },
  {
    id: "wait",
    cue: /wait|slow|delay|\blate\b|stuck|stall|\bsits?\b|bottleneck|too long|forever|takes? .*(?:hours|days|weeks|ages)|for (?:hours|days|weeks)|overdue|go(?:es)? cold|慢|等|拖|卡|延|太久|太长|不及时|好?几天/i,
    crafts: [],
    recovery: {
      en: "When the step's time is up, remind whoever holds the {item}. If it still does not move, tell a person what it is waiting for and since when.",
      zh: "到了该步骤的时限就提醒经手人。仍无进展，就告知人工该{item}在等什么、等了多久。",
    },
    alert: true,
  },
];

const UNKNOWN: PainKind = {
  id: "unknown",
  cue: /$^/,
  crafts: [],
  recovery: {
    en: "Stop work on that {item}, note what happened and at which step, and give it to a person.",
    zh: "暂停该{item}，记下发生了什么、出在哪一步，交给人工处理。",
  },
  alert: true,
};

const LEAD_IN =
  /^(?:(?:honestly|frankly|basically|also|plus|and|but|well|so),? |(?:the |our )?(?:\w+ )?(?:problem|issue|pain|headache|thing) is (?:that )?)+|^(?:另外|还有|而且|(?:最大的|主要的?)问题是)[，,]?/i;

export function readPains(answer: string): Pain[] {
  const kindOf = (words: string): PainKind => KINDS.find(({ cue }) => cue.test(words)) ?? UNKNOWN;
  return pointsOf(answer, (words) => kindOf(words) !== UNKNOWN).map((words) => ({
    words: words.replace(LEAD_IN, "") || words,
    kind: kindOf(words),
  }));
}
