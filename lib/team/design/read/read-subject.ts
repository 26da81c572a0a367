import { thirdPerson, verbOf } from "@/lib/agent/compose/english/verbs";
import { wordsOf } from "@/lib/agent/compose/english/word-classes";
import { withoutStop } from "@/lib/agent/compose/sentences";
import { withoutFinalS } from "@/lib/agent/propose/parse/english-verbs";
import { capitalise } from "@/lib/agent/propose/wording";
import type { Language } from "@/lib/agent/vocabulary";
import type { Discovery } from "../../discovery";
import { bestOf, isNone } from "./clauses";
import { fieldKey, glossesOf } from "./glossary";
import { outsiderIn } from "./read-actor";
import { readSchedule } from "./read-schedule";

/** What the process is about, in the person's nouns. */
export interface Subject {
  name: string;
  /** One piece of work: "refund request". */
  item: string;
  items: string;
  /** What conditions call it: `refund`. */
  key: string;
  /** Whom the work is for: "the customer". */
  party: string;
}

const PIECES_OF_WORK = wordsOf(`
  request ticket order invoice claim application lead report article post contract case booking
  appointment complaint incident bug refund return expense shipment delivery quote proposal enquiry
  inquiry referral submission manuscript release alert payment loan permit prescription newsletter
  episode video listing job question document donation reservation renewal campaign timesheet
  translation repair sample grant dispute issue draft estimate agreement inspection audit change
`);
const PEOPLE =
  /^(?:employee|hire|starter|staff|customer|client|patient|student|vendor|supplier|tenant|volunteer|user|member|candidate|people|guest|engineer|driver|contractor)$/;
const OPENING =
  /^(?:(?:we|i) (?:want|need|would like) to |(?:the |our )?process (?:of|for) |how (?:we|to|our \w+) |automat(?:e|ing) |we |our |the |my |an? )+/i;
const AFTER_NAME =
  /[,:(（，：]| [-–—] | (?:from|so that|which|that|when|where|because|at our|in our) /;
const PREPOSITION = / (?:for|from|in|at|to|with|on|by|across|into|via|before|after|and|&) .*/;
const HANDLING =
  /(?: (?:process(?:ing)?|handling|management|workflow|pipeline|flow|approvals?|reviews?|triage|intake|routing|production|publishing|fulfil+ment|response|scheduling|screening|resolution|qualification|tracking))+$/;
const CHINESE_PIECE =
  /(?:[退换]货|退款|报销|请假|休假|贷款|采购|理赔|用印|转诊|出差)申请|[订工保运账]单|发票|合同|简历|线索|投诉|稿件|文章|报告|故障|缺陷|预约|申请|视频|告警|咨询/g;
const MAX_NAME = 60;

export function readSubject(discovery: Discovery, language: Language): Subject {
  const { process, steps } = discovery;
  const opening = isNone(process) ? "" : (process.trim().split(/\n|[。；;]|\. /)[0] ?? "");
  const name = withoutStop(
    opening
      .replace(OPENING, "")
      .replace(/^(?:我们|我|公司)(?:公司)?(?:想要?|希望|需要)?(?:的|把)?/, "")
      .split(AFTER_NAME)[0]
      ?.trim() ?? "",
  );
  const shortName = name.length > MAX_NAME ? name.slice(0, MAX_NAME).replace(/ \S*$/, "") : name;
  const doings = steps.map(({ does }) => does).join(" ");
  const outsider = outsiderIn(
    [...steps.flatMap(({ who, handsTo }) => [who, handsTo]), doings, process].join(" , "),
  );
  if (language === "zh") {
    const item = chineseItem(shortName, doings);
    const key = fieldKey(glossesOf(item)[0] ?? glossesOf(shortName)[0] ?? "", "case");
    return { name: shortName || "新团队", item, items: item, key, party: outsider ?? "发起人" };
  }
  const recurs = readSchedule(steps[0]?.when ?? "") !== null;
  const item = englishItem(shortName, doings) ?? (recurs ? "run" : "case");
  const noun =
    item
      .replace(/ (?:request|case)$/, "")
      .split(" ")
      .at(-1) ?? "";
  return {
    name: capitalise(shortName) || "New team",
    item,
    items: item.replace(/\S+$/, thirdPerson).replace(/oes$/, "os"),
    key: fieldKey(noun, "case"),
    party: `the ${outsider ?? "requester"}`,
  };
}

function englishItem(name: string, doings: string): string | undefined {
  const words = name
    .replace(/\b[A-Z][a-z]+\b/g, (word) => word.toLowerCase())
    .replace(/^(\w+ing),? (?:and |& )(?=\w+ing )/, "")
    .replace(PREPOSITION, "")
    .split(" ");
  const [first = ""] = words;
  const verb = verbOf(first);
  const isVerb =
    first.endsWith("ing") || /^(?:handle|process)$/.test(first) || verb?.mayBeNoun === false;
  const nouns = words
    .slice(isVerb && words.length > 1 ? 1 : 0)
    .filter(
      (word) =>
        !/^(?:the|an?|our|my|all|incoming|inbound|new|up|out|daily|weekly|monthly|quarterly)$/.test(
          word,
        ),
    );
  const whole = nouns.join(" ");
  for (const phrase of [whole.replace(HANDLING, ""), whole]) {
    const last = phrase.split(" ").slice(-3);
    const head = last.pop() ?? "";
    const one = withoutFinalS(head);
    if (!/^[A-Za-z][A-Za-z -]+$/.test(phrase) || PEOPLE.test(one)) continue;
    const isPlural = one !== head && !/(?:ics|news|sales|ops)$/.test(head);
    if (PIECES_OF_WORK.has(one) || isPlural) return [...last.slice(-1), one].join(" ");
  }
  const activity = /\b(?:on|off)boarding\b/i.exec(name)?.[0];
  if (activity) return `${activity.toLowerCase()} case`;
  if (/\b(?:hiring|recruit)/i.test(name)) return "application";
  if (/\bpayroll/i.test(name)) return "pay run";
  const used = (`${name} ${doings}`.toLowerCase().match(/(?<=\b(?:the|an?|each) )[a-z]+/g) ?? [])
    .map(withoutFinalS)
    .filter((word) => PIECES_OF_WORK.has(word));
  return bestOf(used, (word) => used.filter((other) => other === word).length);
}

function chineseItem(name: string, doings: string): string {
  const bare = name
    .replace(/^(?:处理|审核|审批|管理)/, "")
    .replace(/(?:的|全?流程|处理|管理|审批|审核|工作|自动化|与|和)+$/, "");
  const named = bare.match(CHINESE_PIECE)?.at(-1);
  if (named) return bare.endsWith(named) && bare.length <= 6 ? bare : named;
  if (bare.includes("招聘")) return "应聘申请";
  const request = /[退换]货|退款|报销|请假|休假|贷款|采购|理赔|用印|出差|报修/.exec(bare)?.[0];
  if (request) return `${request}申请`;
  if (/^\p{sc=Han}{2,6}$/u.test(bare)) return `${bare}事项`;
  return doings.match(CHINESE_PIECE)?.[0] ?? "事项";
}
