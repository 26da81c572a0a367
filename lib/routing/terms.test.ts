import { describe, expect, it } from "vitest";
import { termsOf } from "./terms";

describe("termsOf", () => {
  it("keeps the content words, stemmed and in order", () => {
    expect(termsOf("Use this agent when reviewing the 3 migrations")).toEqual(["review", "migrat"]);
  });

  it.each([
    ["optimises", "optimization"],
    ["colours", "color"],
    ["analysis", "analyses"],
    ["Résumé", "resume"],
    ["ＡＰＩ", "api"],
  ])("takes %s and %s for one word", (a, b) => {
    expect(termsOf(a)).toEqual(termsOf(b));
  });

  it("tells C++ from C#", () => {
    expect(termsOf("C++ or C#")).toEqual(["c++", "c#"]);
  });

  it("reads Chinese as pairs of characters, which never span a particle", () => {
    expect(termsOf("审查SQL数据库的迁移")).toEqual(["审查", "sql", "数据", "据库", "迁移"]);
  });

  it("keeps words of other alphabets whole", () => {
    expect(termsOf("Проверяет договоры")).toEqual(["проверяет", "договоры"]);
  });

  it("finds nothing in punctuation", () => {
    expect(termsOf(" … 🙂 --- ")).toEqual([]);
  });
});
