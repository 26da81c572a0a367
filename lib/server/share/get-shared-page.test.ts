import { expect, test } from "vitest";
import { deskTeam } from "@/test/desk-team";
import { holderOf, share } from "@/test/guests";
import {
  addAgents,
  agentAt,
  edit,
  headingOf,
  importFiles,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { NOBODY } from "../actor/actor";
import { changeSlug } from "../design/change-slug";
import { getDraft } from "../draft/get-draft";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { tuneRule } from "../settings/tune-rule";
import { createTeam } from "../team/create-team";
import { getSharedPage } from "./get-shared-page";

studioForEachTest();

async function pageAt(input: Parameters<typeof share>[0]) {
  return must(await getSharedPage(await holderOf(await share(input)), {}));
}

test("without a link there is no page, even for the owner", async () => {
  expect(await getSharedPage(NOBODY, {})).toMatchObject(refusal("not_found"));
  expect(await getSharedPage(owner, {})).toMatchObject(refusal("not_found"));
});

test("a draft comes with the latest results, which say whether they are of it", async () => {
  await addAgents("pilot");
  const link = { slug: "pilot", access: "view" } as const;
  expect(await pageAt(link)).toMatchObject({ sharedBy: "Owner", results: null, heading: null });
  await release("pilot");
  expect((await pageAt(link)).results).toMatchObject({ version: 1, isOfThis: true });
  await edit("pilot", "tide tables", "charts");
  const { content, results } = await pageAt(link);
  expect(content.files[0].text).toContain("charts");
  expect(results).toMatchObject({ verdict: "pass", evidence: "checks", isOfThis: false });
});

test("a version's link gives nothing of the draft or of other versions", async () => {
  await addAgents("pilot");
  await release("pilot");
  await edit("pilot", "tide tables", "later words");
  await release("pilot");
  const guest = await holderOf(await share({ slug: "pilot", version: 1, access: "comment" }));
  const page = must(await getSharedPage(guest, {}));
  expect(page).toMatchObject({ version: 1, revision: 0, results: { version: 1 }, heading: null });
  expect(JSON.stringify(page)).not.toContain("later words");
  expect(await getDraft(guest, { slug: "pilot" })).toMatchObject(refusal("forbidden"));
});

test("it names no namesake, source path, setting or id", async () => {
  await addAgents("pilot");
  await release("pilot");
  must(await changeSlug(owner, { slug: "pilot", to: "planted-namesake" }));
  const twin = agentAt("planted-folder/twin.md", "twin", "You steer.");
  await importFiles([twin]);
  await edit("twin", "name: twin", "name: pilot");
  must(await tuneRule(owner, { rule: "duplicate-key", level: "off" }));
  expect(JSON.stringify(await evaluateDesign(owner, { slug: "twin" }))).toContain("planted");

  const page = await pageAt({ slug: "twin", access: "edit" });
  expect(page.results?.gates[0]?.findings).toContainEqual(
    expect.objectContaining({ rule: "name-unique", message: "The name is taken." }),
  );
  expect(JSON.stringify(page)).not.toMatch(/planted|duplicate-key|ruleSettings/);
  expect(JSON.stringify(page)).not.toContain((await headingOf("twin")).id);
});

test("of a gate that looks at other designs, it gives only the status", async () => {
  const team = deskTeam({ payer: { library: { slug: "planted-agent", version: 1 } } });
  const { slug } = must(await createTeam(owner, { team, confirmed: false }));
  expect(JSON.stringify(await evaluateDesign(owner, { slug }))).toContain("planted");
  const page = await pageAt({ slug, access: "view" });
  expect(page.results?.gates.find(({ gate }) => gate === "pins")).toMatchObject({
    status: "pass",
    findings: [],
  });
  expect(JSON.stringify(page)).not.toContain("planted");
});
