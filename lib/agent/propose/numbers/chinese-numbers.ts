import type { Job } from "../parse/job";
import { knownIn } from "./deed";

const CLAUSE_END = /[，。；：,;！]|并且?|然后/;
/** Work on a text or on code about a number, which gives none. */
const ABOUT =
  /^(?:负责|帮\S{1,2}?)?(?:撰写|编写|写|审查|审核|检查|讲解|解释|解答|翻译|整理|总结|提取|修复|测试|回答|教|介绍|搜索|查询|润色|优化|提升|提高)/;
const ROLE = /的?(?:助手|助理|智能体|机器人|专家|工具)$/;
const CALCULATES =
  /(?:(?<![云缘子行式])计算(?![机器])|算出|算一[下算]|测算|估算|核算|统计(?![学图局])|(预测))出?(.*)/;
const REPORTS = /(?:分析|评估|跟踪|监控|给出|输出|生成|比较|对比|确定)(.*)/;
const METRIC = /(?<![汇利税频效])率$|比$|得分$|评分$|指数$|估值$/;
const SCORES = /(?:[给为对按](.+?))?(?:进行)?(?:打分|评分)/;
const BY_JUDGEMENT = /严重|重要|优先级|紧急|相关/;
const PERIOD =
  /^(?:每[个一]?|各|下[个一]?|未来|本|当)(?:[一二三四五六两\d]+个?)?(?:季度|[天日周月年])/;
const VAGUE = /^(?:数据|指标|结果|数字|情况|趋势|分析|模型|师)?$/;
const LONGEST_LABEL = 10;

/** What answers will call the numbers that the job concludes with. */
export function chineseNumbers({ claims }: Job): string[] {
  return claims
    .split(CLAUSE_END)
    .map((clause) => clause.trim().replace(ROLE, ""))
    .filter((clause) => !ABOUT.test(clause))
    .flatMap(labelsFor);
}

function labelsFor(clause: string): string[] {
  if (/估[值价](?!报告)/.test(clause)) return knownIn(clause, "zh", ["估值"]);
  const calculated = CALCULATES.exec(clause);
  if (calculated) {
    const [, forecasts, after = ""] = calculated;
    // "个税计算" names the number first.
    const things = thingsIn(after || clause.slice(0, calculated.index));
    return things.flatMap((thing) => knownIn(thing, "zh", [forecasts ? `预测${thing}` : thing]));
  }
  if (clause.endsWith("计算器")) return knownIn(clause, "zh", thingsIn(clause.slice(0, -3)));
  const reported = thingsIn(REPORTS.exec(clause)?.[1] ?? "").flatMap((thing) =>
    knownIn(thing, "zh", METRIC.test(thing) ? [thing] : []),
  );
  if (BY_JUDGEMENT.test(clause)) return reported;
  const quality = /风险|信用|质量|健康/.exec(clause)?.[0] ?? "";
  const isScored = reported.length === 0 && SCORES.test(clause);
  return [
    ...reported,
    ...(isScored ? knownIn(clause, "zh", [`${quality}评分`]) : []),
    ...(/(?:[给为对按].+|进行|给出|生成|^)排名/.test(clause) ? ["排名"] : []),
    ...(/(?:[给为对].+|进行)(?:定价|报价)$/.test(clause) ? ["价格"] : []),
  ];
}

function thingsIn(object: string): string[] {
  if (/是否|哪些|为什么/.test(object)) return [];
  return object
    .replace(/^.*的/, "")
    .split(/、|以及|[和与及]/)
    .map((thing) =>
      thing
        .trim()
        .replace(/^一[个位名]/, "")
        .replace(PERIOD, "")
        .replace(/是?多少$/, ""),
    )
    .filter((thing) => !VAGUE.test(thing) && thing.length <= LONGEST_LABEL);
}
