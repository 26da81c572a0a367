import { expect, it } from "vitest";
import { type MemberInput, makeMember, skillSchema } from "../member";
import { recommendSkills } from "./recommend-skills";

const KNOWN = Object.entries({
  pdf: "Fills in, merges and extracts text from PDF files.",
  "code-review":
    "Reads a change line by line for defects, unclear names, missing tests, security holes and slow queries, then ranks what it found by severity.",
  "test-driven-development": "Writes a failing test before the code.",
  "tide-tables": "",
  fanyi: "翻译合同和技术文档",
}).map(([id, description]) => ({
  ...skillSchema.parse({ id }),
  description,
  foundIn: "a lock file",
}));

function recommended(member: MemberInput): string[] {
  return recommendSkills(makeMember(member), KNOWN).map(({ id }) => id);
}

it.each([
  [{ role: "Code Reviewer" }, "code-review"],
  [{ role: "Clerk", description: "Extracts totals from PDF invoices" }, "pdf"],
  [{ role: "Tide watcher", description: "Warns ships, a day ahead, of low water" }, "tide-tables"],
  [{ role: "合同翻译" }, "fanyi"],
])("puts first what fits %j", (member, id) => {
  expect(recommended(member)[0]).toBe(id);
});

it("offers nothing where nothing fits", () => {
  expect(recommended({ role: "Pastry cook", description: "Bakes the morning's bread" })).toEqual(
    [],
  );
});

it("offers a coordinator nothing", () => {
  expect(recommended({ role: "Code Reviewer", roleType: "coordinator" })).toEqual([]);
});

it("leaves out what the member has", () => {
  expect(recommended({ role: "Code Reviewer", skills: [{ id: "code-review" }] })).not.toContain(
    "code-review",
  );
});
