import { readMeasure } from "./read-measure";
import { peopleIn } from "./read-people";

/** These mean an approval even where nobody is named. */
const APPROVAL =
  /approv|sign(?:s|ed)?[ -]?off|signed by|countersign|authori[sz](?:e|ation)|reviewed by|checked by|(?:human|manual|legal|manager\S*) review|must (?:review|sign)|human[ -]in[ -]the[ -]loop|\b(?:human|person) (?:must |always |has to |should )?(?:make|decide|review|check|read|look|see)|(?:to|must) (?:ok|okay)\b|\bok(?:ay)?['’]?e?d\b|green[ -]?li(?:ght|t)|go-ahead|(?:second|another) (?:pair|set) of eyes|four[ -]eyes|(?:second|two|dual) sign|审批|批准|签字|签批|核准|同意|复核|终审|点头|拍板|人工(?:审核|确认|审阅|把关|过目)/i;
/** These mean one only beside a person. */
const ASSENT =
  /\b(?:ok(?:ay)?s?|agree[sd]?|nod|blessing|permission|consent|say-so|final (?:say|word)|thumbs[ -]up|clear(?:s|ed|ance)|sign(?:s|ed)?|verif(?:y|ies)|signature|says? yes|reviews?|checks?|confirms?|sees?|seen|looks? (?:at|over)|vetted)\b|\b(?:go(?:es)?|run|gets?) (?:\w+ )?(?:past|through|by)\b|审核|确认|审阅|把关|过目|看过|过一[遍下]|请示|认可|许可|授权|[来要]?批(?![量次改发])/i;
const PRECONDITION =
  /\b(?:without|until|unless|before|first|prior to)\b|才[能可行]|方可|之?前[要需须必先]/i;
const ONLY_TELLS =
  /\b(?:notif|alert|page[ds]?\b|inform|tell|told|cc|cop(?:y|ied)|call|ring|report|escalat|go(?:es)? (?:straight |directly )?to)|通知|告知|抄送|上报|转[给交]|交[给由]/i;
const WAIVED =
  /\bno (?:\w+ )?(?:approval|sign-?off)(?! ?[,=] ?no)|(?:not|n['’]t) (?:need|require)|auto\w*[ -]approv|approved automatically|\b(?:can|may) (?!only|not)(?:\w+ ){1,4}(?:up to|under|below)|无需|不需要?|不用|自动(?:审批|通过|批准)|免审|可以?(?:直接|自行)/i;
const OTHER_SENSE =
  /(?:customer|patient|user)\S* (?:\w+ )?(?:authori|consent)|(?:客户|用户|患者)同意|\bapproved (?:\w+ )?(?:suppliers?|vendors?|templates?|list)|\bown\b|自己/i;
const ACT = [
  /^(?:do not|don['’]?t|never|we (?:never|cannot|can['’]?t)|(?:nobody|no one) (?:can|may)) (.+?) (?:without|until|unless|before)\b/i,
  /^(?:nothing|no \w+) (.+?) (?:without|until|unless|before)\b/i,
  /\b(?:cannot|can['’]?t|must not|may not) (.+?) (?:without|until|unless|before)\b/i,
  /\b(?:before|prior to) ([^,]+)/i,
  /(?:才能|才可以?|方可)(.+)|(?:不得|不能)(.+)|^(.+?)之?前/,
];

/** Whether the words make work wait for somebody's yes, however they put it. */
export function asksConsent(words: string): boolean {
  if (isWaiver(words) || OTHER_SENSE.test(words)) return false;
  if (APPROVAL.test(words)) return true;
  const [person] = peopleIn(words);
  // "The sales team must check the stock first" is the team's own work.
  if (person === undefined || /(?<!legal|compliance|risk|security) team$/i.test(person))
    return false;
  if (ASSENT.test(words)) return true;
  // "Over $250k the CFO too" has no verb at all.
  const hasThreshold = /^(?:amount|discount|percent|days|age_days)/.test(
    readMeasure(words)?.name ?? "",
  );
  return (hasThreshold || PRECONDITION.test(words)) && !ONLY_TELLS.test(words);
}

/** Whether the words say what needs nobody's yes. */
export function isWaiver(words: string): boolean {
  return WAIVED.test(words);
}

/** Whether words that were not read as an approval may have meant one. */
export function hintsAtConsent(words: string): boolean {
  return peopleIn(words).length > 0 || APPROVAL.test(words) || /\bhumans?\b|人工/i.test(words);
}

/** What may not be done until the yes: "posting", from "reviews all journals before posting". */
export function actIn(words: string): { act: string; isForbidden: boolean } {
  const found = ACT.map((pattern) => pattern.exec(words)?.slice(1).find(Boolean));
  return { act: found.find(Boolean) ?? "", isForbidden: found[0] !== undefined };
}
