import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LIMITS } from "@/lib/limits";
import { expressionOf } from "@/test/expression";
import type { Expression } from "./condition";
import { judgementsOf, leavesOf, needsJudgement, pathsOf } from "./inspect";
import { parseCondition } from "./parse-condition";

function shown(node: Expression): string {
  switch (node.type) {
    case "constant":
      return String(node.value);
    case "compare": {
      const { right } = node;
      const other = right.type === "field" ? right.path : JSON.stringify(right.value);
      return `${node.path} ${node.operator} ${other}`;
    }
    case "in":
      return `${node.path} in ${JSON.stringify(node.values)}`;
    case "contains":
      return `${node.path} has ${JSON.stringify(node.value)}`;
    case "judgement":
      return `«${node.text}»`;
    case "not":
      return `not(${shown(node.operand)})`;
    default:
      return `${node.type}(${node.operands.map(shown).join("; ")})`;
  }
}

describe("an expression", () => {
  it.each(
    Object.entries({
      "": "true",
      Always: "true",
      "a > 1 OR b > 2 and c > 3": "or(a > 1; and(b > 2; c > 3))",
      "(a>1||b>2)&&!c": "and(or(a > 1; b > 2); not(c == true))",
      "Not a.b = 1": "not(a.b == 1)",
      "a === 1 or a <> 2 or a !== 3": "or(a == 1; a != 2; a != 3)",
      "a ≥ 1 AND a ≤ 2 AND a ≠ 3": "and(a >= 1; a <= 2; a != 3)",
      "金额＞1.5万且（客户.等级＝“高，或中”或加急==true）":
        'and(金额 > 15000; or(客户.等级 == "高，或中"; 加急 == true))',
      "name == 'it's fine' or name == ‘b’": 'or(name == "it\'s fine"; name == "b")',
      'title == "a \\"b\\" AND c"': 'title == "a \\"b\\" AND c"',
      "priority == high": 'priority == "high"',
      "priority <= P1": 'priority <= "P1"',
      "class == feature request": 'class == "feature request"',
      "class in [how-to, 'bug', 3]": 'class in ["how-to","bug",3]',
      "class NOT IN (a, b)": 'and(class != "a"; class != "b")',
      "code in [100,200]": "code in [100,200]",
      "size in [1,000, 2,000]": "size in [1000,2000]",
      "deal.value > $100,000": "deal.value > 100000",
      "a > 1.1k AND a < $2m": "and(a > 1100; a < 2000000)",
      "discount > 20%": "discount > 20",
      "mood<-0.5": "mood < -0.5",
      "80 <= score": "score >= 80",
      "50 <= score < 80": "and(score >= 50; score < 80)",
      "score between 1 and 5 and vip": "and(and(score >= 1; score <= 5); vip == true)",
      "score is null": "score == null",
      "score IS NOT NULL": "score != null",
      "lead.score is missing": "lead.score == null",
      "ticket.class is billing": 'ticket.class == "billing"',
      'tags contains "vip"': 'tags has "vip"',
      '"vip" not in tags': 'not(tags has "vip")',
      "amount > limit": "amount > limit",
      "order.total != invoice.total": "order.total != invoice.total",
      "items[0].price > 5": "items.0.price > 5",
      "due < 2025-01-31": 'due < "2025-01-31"',
      "if score > 80.": "score > 80",
      "score > 5 and the buyer is angry or upset": "and(score > 5; «the buyer is angry or upset»)",
      "the buyer is angry AND NOT a manager has rung":
        "and(«the buyer is angry»; not(«a manager has rung»))",
      "lead.warm and the lead asks for a demo":
        "and(lead.warm == true; «the lead asks for a demo»)",
    }),
  )("reads %j", (text, tree) => {
    expect(shown(expressionOf(text))).toBe(tree);
  });

  it.each(["otherwise", " Else ", "default", "否则"])("takes %j for the fallback", (text) => {
    expect(parseCondition(text)).toEqual({ kind: "otherwise" });
  });

  it("knows where each test is written, and what it reads", () => {
    const text = "a ＞ b.c or (the buyer rings AND a in [1])";
    const expression = expressionOf(text);
    const written = leavesOf(expression).map(({ span }) => text.slice(span.start, span.end));
    expect(written).toEqual(["a ＞ b.c", "the buyer rings", "a in [1]"]);
    expect([pathsOf(expression), judgementsOf(expression)]).toEqual([
      ["a", "b.c"],
      ["the buyer rings"],
    ]);
  });
});

it.each([
  "the customer threatens to sue",
  "the customer's angry and threatens to sue or leave",
  "the customers' orders are in dispute",
  "not enough data",
  "customer is angry",
  "the message contains profanity",
  "rude and abusive language",
  "the buyer (or their agent) complains, again!",
  "1) the buyer rings twice or",
  "customer asks for 2 or 3 quotes",
  "research & development must sign off",
  "no reply, e.g. after a reminder",
  "wait > 5 minutes",
  "stalled > 72h",
  "> 3 failed attempts",
  "draft -> review is stuck",
  'the customer says "cancel',
  "客户愤怒或威胁起诉",
])("takes %j for one judgement", (text) => {
  expect(shown(expressionOf(text))).toBe(`«${text}»`);
  expect(needsJudgement(text)).toBe(true);
});

describe("a broken expression", () => {
  it.each([
    ["score >= ", ">=", 6],
    ["(a > 1", "(", 0],
    ["a > 1)", ")", 5],
    ["(a > 1))", ")", 7],
    ["a => 5", "=>", 2],
    ["a > = 5", "> =", 2],
    ["a > 1 AND", "AND", 6],
    ["or a > 1", "or", 0],
    ["a > 1 AND OR b > 2", "AND", 6],
    ["a > 1 && !", "!", 9],
    ["a > 1 b > 2", "b > 2", 6],
    ["score >= 50 AND < 80", "<", 16],
    ['class == "bug', '"bug', 9],
    ['class == "a" OR "b"', '"b"', 16],
    ["class in [a, b", "[", 9],
    ['class in ["a" "b"]', '["a" "b"]', 9],
    ["ticket.class in", "in", 13],
    ["lead.score 80", "lead.score 80", 0],
    ["a > 1 AND ()", "()", 10],
    ["a + b > 5", "+", 2],
    ["exit(1) == 1", "(", 4],
    ["otherwise AND a > 1", "otherwise", 0],
  ])("%j is underlined at %j", (text, part, start) => {
    expect(parseCondition(text)).toMatchObject({
      kind: "malformed",
      span: { start, end: start + part.length },
      remedy: expect.stringMatching(/\w.*\.$/),
    });
  });

  it("is one that is too long", () => {
    const condition = parseCondition("'a ".repeat(100_000));
    expect(condition).toMatchObject({ message: "It is longer than 20,000 characters." });
  });

  it("is one that is nested too deeply", () => {
    const nested = (depth: number) => `${"(".repeat(depth)}a > 1${")".repeat(depth)}`;
    expect(parseCondition(nested(LIMITS.nesting)).kind).toBe("expression");
    for (const text of [nested(LIMITS.nesting + 1), nested(5_000), `${"!".repeat(5_000)}a`]) {
      expect(parseCondition(text)).toMatchObject({ message: expect.stringContaining("nested") });
    }
  });
});

it("reads any text, and underlines only within it", () => {
  const piece = fc.constantFrom(
    ..."a|b.c|1|(|)|[|]|,|>|==|\"|'|AND|or|not|in|is|且|😀| ".split("|"),
  );
  const texts = fc.array(piece, { maxLength: 9 }).map((pieces) => pieces.join(" "));
  fc.assert(
    fc.property(texts, (text) => {
      const condition = parseCondition(text);
      if (condition.kind !== "malformed") return;
      expect(text.slice(condition.span.start, condition.span.end).trim()).not.toBe("");
    }),
    { seed: 80, numRuns: 3_000 },
  );
});
