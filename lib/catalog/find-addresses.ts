const ADDRESS = /\b(?:https?|wss?|s?ftp):\/\/(?:[^\s/@"'`]{1,200}@)?([a-z\d-]+(?:\.[a-z\d-]+)+)/gi;
/** This machine, names kept for examples, and addresses that only identify a schema or a licence. */
const NOWHERE =
  /(?:^|\.)(?:example\.(?:com|org|net)|example|test|invalid|localhost|w3\.org|json-schema\.org|purl\.org|opensource\.org|creativecommons\.org)$|^(?:127\.|0\.0\.0\.0$|schemas?\.|ns\.|your-)/;
const REACHES =
  /\b(?:fetch|download|quer(?:y|ie)|call|request|scrap|crawl|pull|retriev|poll|upload|send|connect|curl|wget|webfetch|endpoint|base.?url)(?:e?s|e|ed|ing)?\b|\b(?:get|post|read|load|take|look up)s?\b.{0,80}\b(?:from|to|at)\b|获取|抓取|下载|调用|请求|查询|访问|接口/i;
const REFERS = /\b(?:docs?|documentation|see|learn more|licen[cs]e|homepage)\b|文档|参见/i;
const COMMENT = /^\s*(?:#|\/\/|\/?\*|<!--)/;

/** Client libraries, which reach their provider with no address in sight. */
const CLIENTS = new Map([
  ["yfinance", "finance.yahoo.com"],
  ["tushare", "tushare.pro"],
  ["akshare", "akshare.akfamily.xyz"],
  ["baostock", "baostock.com"],
  ["alpha_vantage", "alphavantage.co"],
  ["fredapi", "api.stlouisfed.org"],
  ["finnhub", "finnhub.io"],
]);

/** The hosts that a script reaches. Comments reach nothing. */
export function addressesInCode(code: string): string[] {
  const lines = code.split("\n").filter((line) => !COMMENT.test(line));
  const clients = lines.flatMap(
    (line) => CLIENTS.get(/^\s*(?:import|from)\s+(\w+)/.exec(line)?.[1] ?? "") ?? [],
  );
  return [...new Set([...lines.flatMap(hostsIn), ...clients])];
}

/** The hosts that Markdown tells its reader to reach. A link to further reading is not one. */
export function addressesInProse(markdown: string): string[] {
  const hosts = markdown.split(/^[ \t]*(?:```|~~~).*$/m).flatMap((part, index) => {
    if (index % 2 === 1) return addressesInCode(part);
    return part.split(/\n|(?<=[.。])\s/).flatMap((sentence) => {
      const words = sentence.replace(/\w{1,5}:\/\/\S+/g, " ");
      const isApi = /:\/\/api\.|\b(?:GET|POST|PUT) /.test(sentence);
      const isTold = isApi || (REACHES.test(words) && !REFERS.test(words));
      return isTold ? hostsIn(sentence) : [];
    });
  });
  return [...new Set(hosts)];
}

function hostsIn(text: string): string[] {
  return [...text.matchAll(ADDRESS)]
    .map(([, host = ""]) => host.toLowerCase().replace(/^www\./, ""))
    .filter((host) => !NOWHERE.test(host));
}
