import { describe, expect, it } from "vitest";
import { openEmbedder } from "@/lib/server/embedding/open-embedder";
import { topicFor } from "./clause-topic";
import { localRouter } from "./local-router";
import type { Embed, RosterAgent } from "./router";
import { withClause } from "./with-clause";

function agent(name: string, description: string, ...examples: string[]): RosterAgent {
  return { name, description, examples, counterExamples: [] };
}

const DATABASE = agent(
  "db-expert",
  "Designs database schemas, tunes slow SQL queries and indexes, and handles migrations.",
  "Why is this SQL query so slow?",
  "Which indexes should the orders table have?",
  "Design a schema for a lending library",
);
const MIGRATOR = agent(
  "migration-reviewer",
  "Reviews database migrations for locking and data loss.",
  "Review this migration before we run it",
  "Will this SQL migration lock out our customers?",
  "Can we roll back the schema change without losing data?",
);
const PYTHON = agent(
  "python-reviewer",
  "Reviews Python code for bugs and style. DO NOT TRIGGER for: security audits (appsec); Django templates.",
);
const CHEF = agent("chef", "Suggests recipes and weekly menus.", "What can I cook with leeks?");
const TRAVEL = agent("trip-planner", "Plans holidays: flights, hotels and daily itineraries.");
const CROWD = [..."abcdefghijklmnopqrstuvwxyzαβγδ"].map((letter) =>
  agent(`${letter}${letter}x`, `Polishes ${letter.repeat(6)} ornaments.`),
);

const opened = await openEmbedder(process.env.MUSTER_TEST_EMBEDDING);
const embed = (opened.ok && opened.value?.embed) || null;
if (!embed)
  console.warn("Set MUSTER_TEST_EMBEDDING to a sentence model's folder to test embedding.");

describe.each([null, ...(embed ? [embed] : [])].map(localRouter))(
  "the $method method",
  (router) => {
    const chosen = async (
      roster: RosterAgent[],
      ...prompts: string[]
    ): Promise<(string | null)[]> =>
      (await router.route(roster, prompts)).map((routing) => routing.chosen);
    const isPaired = async (a: RosterAgent, b: RosterAgent): Promise<boolean> =>
      (await router.overlaps([a, b])).length === 1;

    it.each([
      ["Check this Python function for bugs", "python-reviewer"],
      ["Review my code", "python-reviewer"],
      ["Review this tenancy contract", null],
      ["How do I prune an apple tree?", null],
      ["Thanks, can you help me?", null],
      [" … ", null],
      ["Do a security audit of my Python code", null],
      ["Review this Django template", null],
    ])("in a roster of one gives “%s” to %s", async (prompt, name) => {
      expect(await chosen([PYTHON], prompt)).toEqual([name]);
    });

    it("chooses nobody from an empty roster", async () => {
      expect(await router.route([], ["Hi"])).toEqual([{ prompt: "Hi", ranking: [], chosen: null }]);
    });

    it("says which words and which example counted", async () => {
      const [routing] = await router.route([CHEF, DATABASE], ["My SQL query is slow on Mondays"]);
      const why = routing?.ranking[0]?.why;
      expect(why?.words.toSorted()).toEqual(["SQL", "query", "slow"]);
      expect(why?.nearest).toBe("Why is this SQL query so slow?");
    });

    it("hands an excluded prompt to the owner that the clause names, and shows the clause", async () => {
      const roster = [PYTHON, agent("appsec", "Finds vulnerabilities.")];
      const [routing] = await router.route(roster, ["Do a security audit of my Python code"]);
      expect(routing?.chosen).toBe("appsec");
      expect(routing?.ranking[1]?.why.excludedBy).toBe("security audits");
    });

    it("is held back by a counter-example, though never by the prompt itself", async () => {
      const roster = [{ ...CHEF, counterExamples: ["Print the menus on glossy card"] }];
      expect(
        await chosen(roster, "Print our menus on card", "Print the menus on glossy card"),
      ).toEqual([null, "chef"]);
    });

    it.each([[[]], [CROWD]])("scores an example as if it had never been given", async (others) => {
      const prompt = "which INDEXES should the orders table have";
      const unaware = { ...DATABASE, examples: DATABASE.examples.toSpliced(1, 1) };
      const scores = async (one: RosterAgent): Promise<number[]> =>
        (await router.route([one, MIGRATOR, ...others], [prompt])).flatMap(({ ranking }) =>
          ranking.map(({ score }) => score),
        );
      expect(await scores(DATABASE)).toEqual(await scores(unaware));
    });

    it("learns from an example in the description, and leaves that out too", async () => {
      const roster = [agent("kim", 'Helps. <example>user: "Repot my orchid"</example>')];
      expect(await chosen(roster, "My orchid needs repotting", "Repot my orchid")).toEqual([
        "kim",
        null,
      ]);
    });

    it("chooses the same when unrelated agents join, in any order", async () => {
      const prompts = [...DATABASE.examples, "A recipe for soup", "Find a hotel in Oslo", "Hello"];
      const before = await chosen([DATABASE, CHEF, TRAVEL], ...prompts);
      expect(before).toEqual(["db-expert", "db-expert", "db-expert", "chef", "trip-planner", null]);
      expect(await chosen([...CROWD, TRAVEL, PYTHON, CHEF, DATABASE], ...prompts)).toEqual(before);
    });

    it.each([
      ["审查合同条款和法律风险", "推荐菜谱和食材搭配", "帮我看看这份合同的风险"],
      ["契約書の条項を確認します", "料理のレシピを提案します", "この契約書を見てください"],
      ["계약서 조항을 검토합니다", "요리 레시피를 추천합니다", "이 계약서를 봐 주세요"],
      ["Проверяет договоры аренды", "Предлагает рецепты блюд", "Посмотри условия договора"],
      ["يراجع العقود القانونية", "يقترح وصفات الطبخ", "راجع هذه العقود"],
      ["ตรวจสอบสัญญาเช่า", "แนะนำสูตรอาหาร", "ช่วยดูสัญญาฉบับนี้"],
      ["Vérifie les contrats de location", "Propose des recettes", "Relis le contrat de mon bail"],
    ])("routes beside “%s”", async (law, food, prompt) => {
      const roster = [agent("one", food), agent("two", law), DATABASE];
      expect(await chosen(roster, prompt)).toEqual(["two"]);
      expect(await chosen(roster.toSpliced(1, 1), prompt)).toEqual([null]);
    });

    it.each([
      [DATABASE, MIGRATOR],
      [
        agent(
          "writer",
          "Writes documentation, guides and release notes.",
          "Write a setup guide",
          "Update the documentation for login",
        ),
        agent(
          "changelog",
          "Writes release notes from merged commits.",
          "Write the release notes for 2.0",
          "Document what changed in this release",
        ),
      ],
      [
        agent("dba", "负责数据库设计、查询优化和迁移。", "优化这个数据库查询", "帮我设计数据库表"),
        agent("mover", "审查数据库迁移脚本。", "检查这次数据库迁移", "这个迁移脚本会锁表吗"),
      ],
    ])("lets a proposed clause part $name from its newcomer", async (neighbour, newcomer) => {
      const topic = topicFor(newcomer, neighbour);
      const description = withClause(neighbour.description, topic, newcomer.name);
      const roster = [{ ...neighbour, description }, newcomer];
      expect(topic.length).toBeLessThan(80);
      expect(new Set(await chosen(roster, ...neighbour.examples))).toEqual(
        new Set([neighbour.name]),
      );
      expect(await chosen(roster, ...newcomer.examples)).not.toContain(neighbour.name);
    });

    it.each([
      ["Database expert.", "Helps with databases."],
      ["Writes changelogs.", "Drafts release notes."],
      ["Finds and fixes defects in source code.", "Diagnoses errors and crashes in programs."],
      [TRAVEL.description, "Arranges vacations and travel."],
      ["审查数据库迁移脚本，检查锁表风险。", "审查数据库迁移脚本，检查回滚风险。"],
      [MIGRATOR.description, `${MIGRATOR.description} Knows Flyway and Liquibase.`],
    ])("pairs “%s” with “%s”", async (a, b) => {
      expect(await isPaired(agent("a", a), agent("b", b))).toBe(true);
    });

    it.each([
      "Use PROACTIVELY when you need expert help to design and build following best practices.",
      "Follows the Acme handbook, cites ticket numbers and escalates to a human when unsure.",
      "DO NOT TRIGGER for: database migrations (dba); security audits (appsec); payroll.",
    ])("does not pair two that share only “%s”", async (shared) => {
      const tax = agent("tax", `Prepares tax returns. ${shared}`);
      expect(await isPaired(tax, agent("chef", `Suggests dinner recipes. ${shared}`))).toBe(false);
    });

    it("does not pair two that open with one house rule", async () => {
      const rule = "Follows the team handbook, keeps answers brief and says when it is unsure.";
      const kim = agent("kim", `${rule} Prepares tax returns for sole traders.`);
      expect(await isPaired(kim, agent("lee", `${rule} Suggests weekly dinner recipes.`))).toBe(
        false,
      );
    });

    it("lets other work run during a long call, and answers in order", async () => {
      const prompts = Array.from({ length: 200 }, (_, at) => (at % 3 ? "A recipe" : "A flight"));
      const crowd = Array.from({ length: 200 }, (_, at) => agent(`${at}`, ""));
      const calls = [() => router.overlaps(crowd), () => router.route([CHEF, TRAVEL], prompts)];
      for (const call of calls) {
        await call();
        const timer = new Promise((resolve) => setTimeout(resolve, 0, "timer"));
        expect(await Promise.race([call(), timer])).toBe("timer");
      }
      expect(await chosen([CHEF, TRAVEL], ...prompts)).toEqual(
        prompts.map((prompt) => (prompt === "A recipe" ? "chef" : "trip-planner")),
      );
    });

    it("does not pair two that fill in one template", async () => {
      const pro = (language: string): RosterAgent =>
        agent(
          `${language}-pro`,
          `Expert in ${language}: idioms, concurrency, packaging, profiling.`,
        );
      expect(await isPaired(pro("Haskell"), pro("Rust"))).toBe(false);
    });

    it("blames phrases as each description words them", async () => {
      const [overlap] = await router.overlaps([DATABASE, CHEF, MIGRATOR]);
      expect(overlap).toMatchObject({ a: "db-expert", b: "migration-reviewer" });
      expect(overlap?.phrases.a).toContain("migrations");
      expect(overlap?.phrases.b[0]).toBe("Reviews database migrations for locking");
    });

    it("finds the prompts that a newcomer would win and lose", async () => {
      const thief = agent(
        "index-tuner",
        "Chooses the indexes that a table should have.",
        "Is an index on the orders table worthwhile?",
        "Suggest a recipe",
      );
      const found = await router.scan(thief, [...CROWD, CHEF, DATABASE]);
      expect(found.map(({ name }) => name)).toEqual(["db-expert", "chef"]);
      expect(found[0]?.loses).toEqual(["Which indexes should the orders table have?"]);
      expect(found[1]).toEqual({
        name: "chef",
        overlap: null,
        loses: [],
        takes: ["Suggest a recipe"],
      });
    });
  },
);

describe("the embedding method, with a model that knows one likeness", () => {
  const asked: string[] = [];
  const knowsBread: Embed = async (texts) => {
    asked.push(...texts);
    return texts.map((text) => Float32Array.from(/baker|loaf/.test(text) ? [1, 0] : [0, 1]));
  };
  const roster = [agent("baker", "Bakes bread."), TRAVEL];

  it("finds an agent by meaning alone, and embeds it only once", async () => {
    const [routing] = await localRouter(knowsBread).route(roster, ["My loaf is flat"]);
    expect(routing?.chosen).toBe("baker");
    asked.length = 0;
    await localRouter(knowsBread).route([...roster, agent("vet", "Treats pets.")], ["猫不吃东西"]);
    expect(asked).toEqual(["vet: Treats pets."]);
  });

  it("pairs two agents by meaning alone, whatever boilerplate they carry", async () => {
    const kinds = [/bread|loaves/, /flights/, /pets/, /handbook/];
    const router = localRouter(async (texts) =>
      texts.map((text) => {
        const kind = kinds.findLastIndex((pattern) => pattern.test(text));
        return Float32Array.from([-1, ...kinds.keys()], (at) => Number(at === kind));
      }),
    );
    const jobs = {
      kim: "Bakes bread",
      lee: "Makes loaves",
      max: "Books flights",
      vet: "Treats pets",
    };
    const ruled = Object.entries(jobs).map(([name, job]) =>
      agent(name, `${job}. Follows the handbook.`),
    );
    expect(await router.overlaps(ruled)).toMatchObject([{ a: "kim", b: "lee" }]);
  });

  it("starts afresh after the model fails", async () => {
    let failures = 1;
    const router = localRouter(async (texts) => {
      if (failures-- > 0) throw new Error("The model stopped.");
      return knowsBread(texts);
    });
    await expect(router.route(roster, ["My loaf is flat"])).rejects.toThrow("The model stopped.");
    expect((await router.route(roster, ["My loaf is flat"]))[0]?.chosen).toBe("baker");
  });
});

it.each([
  ["code-reviewer", "Reviews code changes for bugs.", "Review this pull request", "Plan a wedding"],
  ["scribe", "Writes release notes.", "Draft a changelog", "Draft a poem"],
])("reads a compound as the word that it means, for %s", async (name, description, own, other) => {
  const routed = await localRouter(null).route([agent(name, description)], [own, other]);
  expect(routed.map(({ chosen }) => chosen)).toEqual([name, null]);
});
