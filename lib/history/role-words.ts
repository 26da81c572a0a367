/** The vocabulary of gap notes, in the languages that Muster knows some of. */

const anyOf = (list: string): string => list.trim().split(/\s+/).join("|");
const wholeWords = (list: string): string => `(?<!\\p{L})(?:${anyOf(list)})(?!\\p{L})`;

/** Words with which a note asks for someone. */
export const CUE = new RegExp(
  wholeWords(`needs? needed missing lacks? lacking lacked nobody someone somebody wish wanted gap
    requires? required hire no(?=\\sone) (?:could|would|should)(?=\\s(?:use|have|help|add|go))
    brauchen braucht benötigt fehlt fehlende[rn]? keine?[nr]? besoin manque faut aucun
    falta necesita(?:mos)? precisa(?:mos)? нуж(?:ен|на|ны) нет хватает требуется`),
  "u",
);

export const UNSPACED_CUE = new RegExp(
  anyOf(`需要 缺少 缺乏 没有 应该 建议 增加 新增 希望 交给 我们 一个 一位 一名 专门 专职 负责 处理 懂
    が必要 必要 がいない いない 不足 欲しい ほしい 필요\\S* 없\\S* 부족\\S*`),
);

/** Titles that any role may bear, and that therefore tell no two apart. */
export const TITLE = new RegExp(
  `${wholeWords(`specialists? experts? expertise (?:sub)?agents? roles? assistants? person owner
    professional guru spezialist(?:en|in)? experten? spécialiste especialista experto
    специалиста? эксперта? агента?`)}|${anyOf(`专家 专员 顾问 助手 智能体 代理 角色 人员
    専門家 担当者 担当 エージェント 전문가 담당자`)}`,
  "gu",
);

/** Titles that are a part of the role: a data engineer is no data scientist. */
export const JOB_TITLE = new RegExp(
  `^(?:\\p{L}{4,}(?:ists?|ians?)(?<!lists?)|(?:${anyOf(`engineer developer designer writer copywriter
    reviewer tester analyst architect auditor editor translator manager administrator admin dba sre
    advis[eo]r consultant accountant bookkeeper lawyer counsel researcher planner marketer recruiter
    locali[sz]er modell?er maintainer operator coach officer`)})s?)$`,
  "u",
);

/** Words around a role's name that are no part of it. */
export const FILLER: ReadonlySet<string> = new Set(
  `dedicated proper real new good actual separate really clearly probably maybe definitely still
  know knows knew understands understood owns owned handle handles handled cover covers covered
  takes took help helped helps add create available exists existing roster team work task tasks
  job suggest suggested consider proposed propose better best right suitable go went gone another
  skills knowledge experience coverage support time times yet today uns wir einen einem nous il
  по для нам не`.split(/\s+/),
);

/** Those that the router's subjects do not already spell out. */
export const ABBREVIATIONS: ReadonlyMap<string, string> = new Map([
  ["internationalisation", "localisation"],
  ["internationalization", "localisation"],
  ["ml", "machine learning"],
  ["sre", "site reliability engineer"],
]);
