import { expect, it } from "vitest";
import { isSameRole, roleIn } from "./named-role";

it.each([
  ["Needs a data scientist", "data scientist"],
  ["Missing specialist: frontend-engineer", "frontend engineer"],
  ["Missing specialist: tax-law", "tax law"],
  ["Missing specialist: 税务顾问", "税务顾问"],
  ["会计师", "会计师"],
  ["data-scientist", "data scientist"],
  ["The backend engineer struggled; we could use a dedicated tax expert here.", "tax expert"],
  ["Backend did it, but this should go to a specialist in tax law", "tax law specialist"],
  ["No specialist covers ML modelling (user chose B)", "ml modelling specialist"],
  ["Nobody knows Terraform", "terraform"],
  ["No FinOps analyst", "finops analyst"],
  ["我们需要一个税务专家", "税务专家"],
  ["缺少数据科学家", "数据科学家"],
  ["翻訳の専門家が必要です", "翻訳専門家"],
  ["Нужен специалист по локализации", "локализации специалист"],
  ["Wir brauchen einen Steuerberater", "steuerberater"],
])("finds the role in “%s”", (note, name) => {
  expect(roleIn(note)?.name).toBe(name);
});

it.each(["Took too long", "The answer was slow and wrong", "Needs a specialist", "回答太慢了"])(
  "finds none in “%s”",
  (note) => expect(roleIn(note)).toBeNull(),
);

it.each([
  ["Needs a data scientist", "No Data Science specialist available", true],
  ["missing: localisation engineer", "an i18n expert would help", true],
  ["Nobody owns localization", "We lack a localiser", true],
  ["Needs a translator", "No localisation specialist", true],
  ["Needs a DBA", "We lack a database expert", true],
  ["Needs an ML engineer", "Nobody knows machine learning", true],
  ["需要税务专家", "缺少懂税务的顾问", true],
  ["Needs a data scientist", "Needs a data engineer", false],
  ["Needs a tax expert", "Needs a security expert", false],
])("compares “%s” with “%s”", (one, other, isSame) => {
  const [a, b] = [roleIn(one), roleIn(other)];
  expect(a && b && isSameRole(a, b)).toBe(isSame);
});
