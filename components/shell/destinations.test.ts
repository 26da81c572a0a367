import fs from "node:fs";
import { expect, it } from "vitest";
import { INNER_DESTINATIONS, isMeant, MAIN_DESTINATIONS } from "./destinations";

const ALL = [...MAIN_DESTINATIONS, ...INNER_DESTINATIONS];

it("leads to every page of the studio that has a fixed address, and to no other", () => {
  const pages = fs
    .readdirSync("app/(studio)", { recursive: true, encoding: "utf8" })
    .map((file) => `/${file.replaceAll("\\", "/")}`)
    .filter((file) => file.endsWith("/page.tsx") && !file.includes("["))
    .map((file) => file.replace("/page.tsx", "") || "/");
  expect(new Set(ALL.map(({ href }) => href.split("?")[0]))).toEqual(new Set(pages));
});

it.each([
  ["token", ["Settings: API tokens"]],
  ["MCP", ["Settings: MCP", "Connect an MCP server"]],
  ["download backup", ["Settings: Backup"]],
  ["formula new", ["Make a formula tool"]],
  ["market", ["Make a plugin marketplace"]],
  ["port", []],
])("takes %j to mean %j", (typed, labels) => {
  expect(ALL.filter((one) => isMeant(typed, one)).map(({ label }) => label)).toEqual(labels);
});
