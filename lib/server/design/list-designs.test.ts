import { expect, it } from "vitest";
import { rawFile } from "@/test/definition";
import {
  addAgents,
  agentAt,
  edit,
  importFiles,
  must,
  owner,
  release,
  studioForEachTest,
} from "@/test/studio";
import { listDesigns } from "./list-designs";

studioForEachTest();

async function slugs(filter: Parameters<typeof listDesigns>[1]): Promise<string[]> {
  return must(await listDesigns(owner, filter)).designs.map(({ slug }) => slug);
}

it("tells apart names that differ only in their punctuation", async () => {
  const prompts = {
    native: "You write C++17.",
    managed: "你负责C#和ASP.NET。",
    "cpp-pro": "You write templates.",
    other: "You check the code of the network at example.net, in C.",
  };
  await importFiles(
    Object.entries(prompts).map(([name, text]) => agentAt(`${name}.md`, name, text)),
  );
  expect((await slugs({ q: "c++" })).sort()).toEqual(["cpp-pro", "native"]);
  for (const q of ["c#", "Ｃ＃", "csharp", ".net", "asp.net"]) {
    expect(await slugs({ q }), q).toEqual(["managed"]);
  }
  expect(await slugs({ q: "example.net" })).toEqual(["other"]);
});

it("searches in any script, and takes operators and punctuation as plain text", async () => {
  const prompts = {
    english: "You review each migration, the slow queries, one policy and a patch near C++ code.",
    chinese: "你负责审查数据库迁移。",
    japanese: "ユーザーAPIのレビューを担当します。",
    french: "Vous rédigez le résumé du cafe.",
    hindi: "आप समीक्षा करते हैं।",
  };
  await importFiles(
    Object.entries(prompts).map(([name, text]) => agentAt(`${name}.md`, name, text)),
  );
  const searches = {
    english: [
      "migr",
      "MIGRATIONS",
      "query",
      "policies",
      "patches",
      "slow review",
      "c++ code",
      "NEAR(slow",
      '"slow',
      "-slow*",
      "^slow ⚠️",
    ],
    chinese: ["数据库", "迁移 审查", "库"],
    japanese: ["レビュー", "ﾚﾋﾞｭｰ", "担当", "api"],
    french: ["resume", "café", "re\u0301digez"],
    hindi: ["समीक्षा"],
  };
  for (const [slug, queries] of Object.entries(searches)) {
    for (const q of queries) expect(await slugs({ q }), q).toEqual([slug]);
  }
  for (const q of [
    "slow OR cafe",
    "slow NOT cafe",
    "body:slow",
    "库据",
    "igration",
    '"*(',
    "'; --",
  ]) {
    expect(await slugs({ q }), q).toEqual([]);
  }
});

it("ranks a name above a mention, and forgets text that was removed", async () => {
  await importFiles([agentAt("a.md", "almanac", "You ask the pilot."), agentAt("p.md", "pilot")]);
  expect(await slugs({ q: "pilot" })).toEqual(["pilot", "almanac"]);
  await edit("almanac", "pilot", "skipper");
  expect(await slugs({ q: "pilot" })).toEqual(["pilot"]);
});

it("filters and sorts", async () => {
  await addAgents("tides", "moon");
  const toml =
    'name = "winds"\ndescription = "Reads winds."\ndeveloper_instructions = "You read winds."\n';
  await importFiles([rawFile("winds.toml", toml)]);
  await release("tides");
  await edit("moon", /description.*\n/, "");

  expect(await slugs({})).toEqual(["moon", "winds", "tides"]);
  expect(await slugs({ sort: "name" })).toEqual(["moon", "tides", "winds"]);
  expect(await slugs({ format: "codex" })).toEqual(["winds"]);
  expect(await slugs({ findings: "errors" })).toEqual(["moon"]);
  expect(await slugs({ division: "Design" })).toEqual([]);
  expect(must(await listDesigns(owner, { stage: "published", q: "tables" }))).toMatchObject({
    designs: [{ slug: "tides", updatedAt: expect.any(Date) }],
    stages: { draft: 1, published: 1 },
    total: 1,
  });
});

it("gives pages, and the last one for a page past the end", async () => {
  await addAgents("a", "b", "c", "d", "e");
  const page = (number: number) => slugs({ sort: "name", pageSize: 2, page: number });
  expect([await page(1), await page(2), await page(9)]).toEqual([["a", "b"], ["c", "d"], ["e"]]);
  expect(must(await listDesigns(owner, { pageSize: 2, page: -1 }))).toMatchObject({
    total: 5,
    page: 1,
    pages: 3,
  });
});
