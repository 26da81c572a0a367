import anyAscii from "any-ascii";
import { slugify } from "@/lib/text/slugify";

/** English for common Chinese words of business, so that ids and fields can be read. */
const GLOSSARY = new Map(
  `退款:refund 退货:return 报销:expense 发票:invoice 订单:order 工单:ticket 合同:contract 理赔:claim
  采购:purchase 请假:leave 休假:leave 入职:onboarding 离职:offboarding 招聘:hiring 应聘:application 简历:application
  贷款:loan 投诉:complaint 线索:lead 报价:quote 文章:article 稿件:article 报告:report 故障:incident
  缺陷:bug 预约:appointment 维修:repair 报修:repair 付款:payment 工资:payroll 翻译:translation
  客服:support 售后:after-sales 财务:finance 会计:accountant 出纳:cashier 销售:sales 市场:marketing
  法务:legal 人事:hr 人力:hr 行政:admin 仓库:warehouse 仓管:warehouse 库存:inventory 物流:logistics
  运营:operations 运维:operations 风控:risk 合规:compliance 质检:quality 测试:tester 开发:developer
  工程师:engineer 设计:designer 编辑:editor 作者:writer 文案:copywriter 前台:reception 护士:nurse
  医生:doctor 老师:teacher 教务:registrar 调度:dispatch 分析:analyst 研究:research 审计:audit
  客户经理:account-manager 总经理:general-manager 经理:manager 主管:supervisor 总监:director 主编:editor-in-chief 店长:store-manager
  面试官:interviewer 助理:assistant 用人部门:hiring-team 欺诈:fraud 紧急:urgent 加急:urgent 隐私:privacy
  负责人:lead 校长:principal 主任:director 老板:owner 企业微信:wecom 微信支付:wechat-pay 微信:wechat
  公众号:wechat-account 钉钉:dingtalk 飞书:feishu 支付宝:alipay 金蝶:kingdee 用友:yonyou 网银:bank
  银行:bank 邮件:email 邮箱:email 短信:sms 数据库:database 知识库:knowledge-base 表格:spreadsheet
  日历:calendar 网盘:drive 官网:website 系统:system 平台:platform 后台:console`
    .split(/\s+/)
    .map((entry): [string, string] => [entry.replace(/:.*/, ""), entry.replace(/.*:/, "")]),
);
const KNOWN = new RegExp([...GLOSSARY.keys()].sort((a, b) => b.length - a.length).join("|"), "g");
const MAX_WORDS = 4;

/** The English for each known word in the text, in order. */
export function glossesOf(text: string): string[] {
  return (text.match(KNOWN) ?? []).flatMap((word) => GLOSSARY.get(word) ?? []);
}

/** A short slug for a name in any script: in English where it is known, else as it sounds. */
export function asciiName(name: string): string {
  const glossed = name.replace(KNOWN, (word) => ` ${GLOSSARY.get(word)} `);
  const isTelling = glossesOf(name).some((gloss) => !/^(?:system|platform|console)$/.test(gloss));
  const readable = glossed.replace(/\p{sc=Han}/gu, isTelling ? " " : " $& ");
  const words = slugify(anyAscii(readable)).split("-");
  return [...new Set(words)].slice(0, MAX_WORDS).join("-").slice(0, 40).replace(/-$/, "");
}

/** A name that a condition can use as part of a path. */
export function fieldKey(name: string, fallback: string): string {
  const key = asciiName(name).replaceAll("-", "_");
  const isReserved =
    /^(?:and|or|not|in|true|false|null|always|otherwise|else|default|constructor|prototype)$/;
  return /^[a-z]/.test(key) && !isReserved.test(key) ? key : fallback;
}
