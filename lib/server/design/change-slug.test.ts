import { expect, it } from "vitest";
import {
  addAgents,
  agentAt,
  headingOf,
  importFiles,
  must,
  owner,
  refusal,
  studioForEachTest,
} from "@/test/studio";
import { changeSlug } from "./change-slug";
import { listDesigns } from "./list-designs";

studioForEachTest();

it("makes a slug of a name in any script, and keeps the name", async () => {
  const slugs = {
    研究团队: "yan-jiu-tuan-dui",
    Рецензент: "retsenzent",
    "Crème Brûlée 🍮": "creme-brulee",
    "🌊": "untitled",
    New: "new-2",
    "2026-01-01T00:00:00Z": "2026-01-01t00-00-00z",
  };
  await importFiles(Object.keys(slugs).map((name, at) => agentAt(`${at}.md`, name)));
  const { designs } = must(await listDesigns(owner, {}));
  expect(Object.fromEntries(designs.map(({ name, slug }) => [name, slug]))).toEqual(slugs);
});

it("keeps former slugs leading to the design, and lets it alone take one back", async () => {
  await addAgents("tides", "moon");
  must(await changeSlug(owner, { slug: "tides", to: "ebb" }));
  must(await changeSlug(owner, { slug: "ebb", to: "flood" }));
  expect((await headingOf("tides")).slug).toBe("flood");
  expect(must(await listDesigns(owner, { q: "flood" })).total).toBe(1);

  expect(await changeSlug(owner, { slug: "moon", to: "ebb" })).toMatchObject(refusal("name_taken"));
  expect(await importFiles([agentAt("ebb.md", "ebb")])).toMatchObject([{ slug: "ebb-2" }]);
  must(await changeSlug(owner, { slug: "flood", to: "tides" }));
  expect((await headingOf("flood")).slug).toBe("tides");
});

it.each([
  ["High Water", "invalid"],
  ["", "invalid"],
  ["new", "name_taken"],
])('refuses the address "%s"', async (to, code) => {
  await addAgents("tides");
  expect(await changeSlug(owner, { slug: "tides", to })).toMatchObject(refusal(code));
});
