import { expect, it } from "vitest";
import { completeMention, findMentions, markMentions } from "./mentions";

const people = ["Author", "Author Two", "审阅者", "a_b*c"].map((name) => ({ name }));

it.each([
  ["@author, look", ["Author"]],
  ["ask @Author Two or @Author.", ["Author Two", "Author"]],
  ["请@审阅者看一下", ["审阅者"]],
  ["@Authority", []],
  ["write to desk@Author.test", []],
  ["`@Author` and\n```\n@Author\n```", []],
])("finds who is mentioned in %j", (body, names) => {
  expect(findMentions(body, people).map(({ person }) => person.name)).toEqual(names);
});

it("marks mentions, and keeps a name from being read as Markdown", () => {
  expect(markMentions("@Author and @a_b*c", people)).toBe("**@Author** and **@a\\_b\\*c**");
});

it("offers the names in which a word starts with what is typed", () => {
  expect(completeMention("ask @tw", people)).toEqual({ start: 4, offered: [people[1]] });
  expect(completeMention("ask @", people)?.offered).toEqual(people);
  expect(completeMention("ask @Author about", people)).toBeNull();
  expect(completeMention("desk@a", people)).toBeNull();
});
