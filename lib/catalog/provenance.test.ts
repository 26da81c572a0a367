import { describe, expect, it } from "vitest";
import { addressesInCode, addressesInProse } from "./find-addresses";
import { provenanceOf } from "./provenance";

const SOURCES = [{ title: "Tushare", description: "", hosts: ["tushare.pro"] }];
const of = (declared: string, description: string, ...addresses: string[]) =>
  provenanceOf({ declared, description, addresses }, SOURCES);

describe("provenance", () => {
  it("needs no declaration of a registered source", () => {
    expect(of("", "Gets prices.", "api.tushare.pro")).toEqual({
      dataSource: { name: "Tushare", isRegistered: true },
      undeclared: [],
    });
  });

  it("does not take a host that only ends alike for a registered one", () => {
    expect(of("tushare", "Uses Tushare.", "nottushare.pro").undeclared).toEqual(["nottushare.pro"]);
  });

  it("wants an outside source named both in data_source and in the description", () => {
    const host = "query1.finance.yahoo.com";
    expect(of("Yahoo Finance", "Gets prices from Yahoo Finance.", host)).toEqual({
      dataSource: { name: "Yahoo Finance", isRegistered: false },
      undeclared: [],
    });
    expect(of("", "Gets prices from Yahoo Finance.", host).undeclared).toEqual([host]);
    expect(of("Yahoo Finance", "Gets prices.", host).undeclared).toEqual([host]);
    expect(of("Yahoo Finance", "Gets prices.").undeclared).toEqual(["Yahoo Finance"]);
  });

  it("does not let one declared source cover another", () => {
    const { undeclared } = of("sec.gov", "Reads SEC filings.", "data.sec.gov", "api.stooq.co.uk");
    expect(undeclared).toEqual(["api.stooq.co.uk"]);
    expect(of("sec.gov", "Reads a section.", "data.sec.gov").undeclared).toEqual(["data.sec.gov"]);
  });
});

describe("the addresses that are reached", () => {
  it("are those that the reader is told to use, and not further reading", () => {
    const markdown = [
      "Download the rates from https://www.ecb.europa.eu/rates.xml. See https://wiki.rates.org.",
      "从 https://data.eastmoney.com 获取行情。",
      "Written by [us](https://makers.dev).",
      "```sh\n# from https://blog.shell.dev\ncurl https://stooq.com/q http://127.0.0.1:80 https://example.com\n```",
    ].join("\n");
    expect(addressesInProse(markdown)).toEqual([
      "ecb.europa.eu",
      "data.eastmoney.com",
      "stooq.com",
    ]);
  });

  it("include a client library's provider, and no XML namespace", () => {
    const code = 'import yfinance as yf\nNS = "http://www.w3.org/2000/svg"';
    expect(addressesInCode(code)).toEqual(["finance.yahoo.com"]);
  });
});
