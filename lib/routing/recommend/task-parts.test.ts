import { expect, it } from "vitest";
import { partsOf } from "./task-parts";

it.each([
  ["Tune the slow queries", ["Tune the slow queries"]],
  [
    "Build the page, add the endpoints, and then deploy it",
    ["Build the page", "add the endpoints", "deploy it"],
  ],
  ["Design and build the checkout page", ["Design and build the checkout page"]],
  ["Explain our profit and loss", ["Explain our profit and loss"]],
  ["Upgrade Node.js to 20.1. Then fix the build!", ["Upgrade Node.js to 20.1", "fix the build"]],
  ["- Write the copy\n- Audit the tags", ["Write the copy", "Audit the tags"]],
  ["编写前端组件，然后优化数据库", ["编写前端组件", "优化数据库"]],
  ["…", []],
])("reads the parts of %j", (task, parts) => {
  expect(partsOf(task)).toEqual(parts);
});

it("keeps all of a long list in at most eight parts", () => {
  const parts = partsOf(Array.from({ length: 30 }, (_, n) => `Polish part${n}`).join(". "));
  expect(parts).toHaveLength(8);
  expect(parts[7]).toContain("part29");
});
