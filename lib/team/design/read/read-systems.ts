import { capitalise } from "@/lib/agent/propose/wording";
import type { DataStore } from "../../team";
import { pointsOf } from "./clauses";
import { asciiName } from "./glossary";

export interface SystemKind {
  id: string;
  /** Products, and then plain words for the same thing. */
  cue: RegExp;
  type: DataStore["type"];
  /** The kinds of work that use it, the likeliest first. */
  crafts: string[];
  /** The role to add for it, where no step uses it. */
  keeper?: "data" | "interface";
}

export interface System {
  name: string;
  slug: string;
  kind: SystemKind;
  words: string;
}

function kind(
  id: string,
  type: SystemKind["type"],
  cues: string,
  crafts: string,
  keeper?: SystemKind["keeper"],
): SystemKind {
  const cue = new RegExp(`(?<![a-z])(?:${cues})s?(?![a-z])`, "gi");
  return { id, type, cue, crafts: crafts.split(" ").filter(Boolean), ...(keeper && { keeper }) };
}

const KINDS: SystemKind[] = [
  kind(
    "chat",
    "api",
    "slack|pagerduty|(?:microsoft |ms )?teams|企业微信|钉钉|飞书(?!文档|表格|多维)",
    "",
  ),
  kind(
    "payments",
    "api",
    "stripe|paypal|adyen|square|braintree|gocardless|chargebee|recurly|bill\\.com|bank(?:ing)?(?: portal)?|支付宝|微信支付|网银|银行",
    "pay",
  ),
  kind(
    "helpdesk",
    "api",
    "zendesk|freshdesk|intercom|help ?scout|servicenow|gorgias|help ?desk|工单系统|客服系统",
    "intake notify triage fix",
    "interface",
  ),
  kind(
    "mail",
    "api",
    "gmail|outlook|e-?mail|(?:shared )?(?:inbox|mailbox)|twilio|sms|whatsapp|sendgrid|邮件|邮箱|短信|微信(?!公众)",
    "notify chase intake",
    "interface",
  ),
  kind("phone", "api", "aircall|ringcentral|dialpad|talkdesk|呼叫中心", ""),
  kind(
    "publishing",
    "api",
    "wordpress|webflow|ghost|contentful|mailchimp|buffer|hootsuite|linkedin|instagram|youtube|cms|(?:微信)?公众号|小红书|抖音|微博",
    "publish",
  ),
  kind(
    "calendar",
    "api",
    "(?:google |outlook )?calendar|calendly|zoom|日历|腾讯会议",
    "schedule meet",
  ),
  kind(
    "accounts",
    "api",
    "quickbooks|xero|netsuite|sap|sage|erp|concur|expensify|coupa|金蝶|用友|财务系统",
    "record pay verify calculate purchase",
    "data",
  ),
  kind(
    "crm",
    "api",
    "salesforce|hubspot|pipedrive|zoho|dynamics|crm|纷享销客",
    "record assess intake calculate",
    "data",
  ),
  kind(
    "people",
    "api",
    "workday|bamboohr|greenhouse|lever|gusto|adp|hris|ats|北森|boss ?直聘|猎聘|智联招聘|人事系统|HR ?系统",
    "record assess intake provision",
    "data",
  ),
  kind("identity", "api", "okta|active directory|entra|google workspace|jamf", "provision"),
  kind(
    "shop",
    "api",
    "shopify|woocommerce|magento|amazon|订单系统|有赞|淘宝|京东",
    "verify ship intake record",
  ),
  kind(
    "shipping",
    "api",
    "shipstation|fedex|dhl|ups|royal mail|wms|顺丰|物流系统|仓储系统",
    "ship",
  ),
  kind("code", "api", "github|gitlab|bitbucket|jenkins", "fix test review publish"),
  kind(
    "tracker",
    "api",
    "jira|linear|asana|trello|monday\\.com|clickup|禅道|tapd",
    "triage record fix intake",
    "data",
  ),
  kind(
    "monitoring",
    "api",
    "datadog|grafana|sentry|splunk|prometheus|监控系统",
    "monitor analyse fix",
  ),
  kind("signing", "api", "docusign|hellosign|adobe sign|电子签", "notify publish write"),
  kind(
    "wiki",
    "api",
    "notion|confluence|sharepoint|google (?:doc|drive)|dropbox|knowledge base|help ?cent(?:re|er)|faq|wiki|知识库|帮助中心|语雀|(?:飞书|腾讯)文档",
    "write review research translate fix",
  ),
  kind(
    "tables",
    "api",
    "google sheet|airtable|飞书(?:多维)?表格",
    "record calculate analyse verify",
    "data",
  ),
  kind(
    "database",
    "database",
    "postgres(?:ql)?|mysql|sql server|mongodb|oracle|snowflake|bigquery|redshift|database|数据库",
    "record verify analyse calculate",
    "data",
  ),
  kind(
    "sheet",
    "file",
    "excel|spreadsheet|csv|表格|台账",
    "record calculate analyse verify",
    "data",
  ),
  kind(
    "files",
    "file",
    "shared (?:drive|folder)|folder|pdf|word|style guide|handbook|price list|网盘|共享盘|文件夹|手册",
    "write review verify assess calculate",
  ),
  kind(
    "web",
    "api",
    "(?:the )?(?:web|internet)(?: search)?|google search|网页搜索|互联网",
    "research",
  ),
];
const UNKNOWN = kind("unknown", "api", "$^", "record verify intake");
const LEAD_IN =
  /^(?:(?:we|all|also|mostly|use|have|are|is|on|in|plus|and|our|an?|the|some|just|only)\s+)+|^(?:我们|公司|主要|目前|还有|以及|使?用)+/i;
const PURPOSE =
  /\s+(?:for|to|as|where|which|that|holds?|has|is|are|with|-|–)\s.*|\s*[(（:：].*|(?:用[于来]|里|负责).*/i;
/** These stay in lower case. Any other known name is a product's. */
const PLAIN_WORD =
  /\s|^(?:bank|help|faq|e-?mail|inbox|mailbox|sms|cms|calendar|erp|crm|hris|ats|wms|wiki|database|spreadsheet|csv|folder|pdf|handbook|web|internet)/;
const MAX_SYSTEMS = 12;

/** The systems named, and the words in which none could be found. */
export function readSystems(answer: string): { systems: System[]; unread: string[] } {
  const pieces = pointsOf(answer, () => false)
    .flatMap((point) => point.split(/[,，、](?![^(（]*[)）])|\s[+/]\s|以及/))
    .flatMap((piece) =>
      / (?:for|to) |[(（]/.test(piece) && productsIn(piece).length < 2
        ? [piece]
        : piece.split(/ and | & |和/),
    )
    .map((piece) => piece.trim().replace(/^and /, ""))
    .filter(Boolean);
  const systems: System[] = [];
  const unread: string[] = [];
  for (const words of pieces) {
    const found = systemsIn(words).filter(({ slug }) => slug !== "");
    if (found.length === 0 || systems.length >= MAX_SYSTEMS) unread.push(words);
    else systems.push(...found.filter(({ slug }) => systems.every((other) => other.slug !== slug)));
  }
  return { systems, unread };
}

function productsIn(words: string): { name: string; kind: SystemKind }[] {
  const found = KINDS.flatMap((one) =>
    (words.match(one.cue) ?? []).map((name) => ({ name, kind: one })),
  );
  return found.filter(
    ({ name }) => !found.some((other) => other.name !== name && other.name.includes(name)),
  );
}

function systemsIn(words: string): System[] {
  const head = words.replace(LEAD_IN, "").replace(PURPOSE, "").trim();
  const isName = /\p{sc=Han}/u.test(head) ? head.length <= 12 : head.split(" ").length <= 4;
  const inHead = productsIn(head);
  const products = productsIn(words);
  const named = (name: string, one: SystemKind): System => ({
    name: one === UNKNOWN || PLAIN_WORD.test(name) ? name : capitalise(name),
    kind: one,
    words,
    slug: asciiName(name),
  });
  const isProduct = ({ name }: { name: string }): boolean => /^[A-Z][a-z]|\p{sc=Han}/u.test(name);
  if (inHead.some(isProduct))
    return inHead.filter(isProduct).map(({ name, kind }) => named(name, kind));
  if (inHead.length === 0 && products.some(isProduct))
    return products.filter(isProduct).map(({ name, kind }) => named(name, kind));
  if (isName && !/^(?:phone|paper|whiteboard|电话|纸)/i.test(head))
    return [named(head, products[0]?.kind ?? UNKNOWN)];
  const proper = /(?<=\s)[A-Z]\w+(?: [A-Z]\w+)?/.exec(words)?.[0];
  return proper
    ? [named(proper, products[0]?.kind ?? UNKNOWN)]
    : products.map(({ name, kind }) => named(name, kind));
}
