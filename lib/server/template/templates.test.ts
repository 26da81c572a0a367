import { expect, test } from "vitest";
import { withTemplating } from "@/lib/catalog/template/apply-templates";
import { blankTemplate, type Template } from "@/lib/catalog/template/template";
import { blankTemplating, type Templating } from "@/lib/catalog/template/templating";
import { readContent } from "@/lib/formats/agent-content";
import { createTeamContent, readTeam } from "@/lib/formats/team/team-content";
import { ok } from "@/lib/result";
import { deskTeam } from "@/test/desk-team";
import { scriptedDefault } from "@/test/model-for-test";
import {
  addAgents,
  draftOf,
  headingOf,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { db, transaction } from "../database/client";
import { findExisting } from "../design/find-existing";
import { insertDesign } from "../design/insert-design";
import { saveDraft } from "../draft/save-draft";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { debugDesign } from "../run/debug-design";
import { buildVersion } from "../version/build-version";
import { getVersion } from "../version/get-version";
import { restoreVersion } from "../version/restore-version";
import { archiveTemplate } from "./archive-template";
import { saveTemplate } from "./save-template";

studioForEachTest();
const slug = "tides";
const OWN = "You read tide tables.\n\nGive times in UTC.";

const template = (parts, fields: Partial<Template> = {}): Template => ({
  ...blankTemplate(),
  name: "House style",
  status: "active",
  parts: { ...blankTemplate().parts, ...parts },
  ...fields,
});
const save = async (given: Template, base?) =>
  must(await saveTemplate(owner, { template: given, base }));
const promptOf = async (version: number) =>
  readContent(must(await getVersion(owner, { slug, version })).content).agent.prompt;

async function optIn(fields: Partial<Templating> = {}, name = slug) {
  const { revision: baseRevision, content } = await draftOf(name);
  const changed = withTemplating(content, { ...blankTemplating(), ...fields });
  must(await saveDraft(owner, { slug: name, baseRevision, content: changed }));
}

test("a design that has not opted in is built as it is", async () => {
  await addAgents(slug);
  await save(template({ constraints: "Be brief." }));
  await release(slug);
  expect(await promptOf(1)).toBe(OWN);
});

test("editing or archiving a template changes no version, and a new build takes it up", async () => {
  await addAgents(slug);
  await optIn();
  const base = await save(template({ constraints: "Be brief." }));
  await release(slug);
  expect(await promptOf(1)).toBe(`${OWN}\n\n## Constraints\n\nBe brief.`);
  expect(readContent((await draftOf(slug)).content).agent.prompt).toBe(OWN);
  const { assets } = must(await findExisting(owner, { sentence: "Plans sailings for a crew" }));
  expect(assets).toMatchObject([{ slug, templates: ["House style (revision 1)"] }]);
  const stored = await db().version.findMany();

  await save(template({ constraints: "Be thorough." }), base);
  expect(await db().version.findMany()).toEqual(stored);
  expect(await headingOf(slug)).toMatchObject({ stage: "published" });

  must(await buildVersion(owner, { slug }));
  expect(await promptOf(2)).toContain("Be thorough.");
  expect(await headingOf(slug)).toMatchObject({ stage: "testing", live: 1 });
  must(await archiveTemplate(owner, { id: base.id, archived: true }));
  expect(await promptOf(1)).toContain("Be brief.");
});

test("restoring a version brings back the agent's own prompt, so no template is applied twice", async () => {
  await addAgents(slug);
  await optIn();
  await save(template({ constraints: "Be brief." }));
  must(await buildVersion(owner, { slug }));
  must(await restoreVersion(owner, { slug, version: 1 }));
  must(await buildVersion(owner, { slug }));
  expect(await promptOf(2)).toBe(await promptOf(1));
});

test("an unfilled variable fails the evaluation and refuses a debug run", async () => {
  await addAgents(slug);
  await optIn();
  await save(template({ constraints: "Serve {{port}} only." }));
  const { verdict, gates } = must(await evaluateDesign(owner, { slug }));
  expect(verdict).toBe("revise");
  expect(gates.find(({ gate }) => gate === "templates").findings[0].message).toContain("`port`");
  expect(await debugDesign(owner, { slug, input: "When?" })).toMatchObject(refusal("invalid"));

  await optIn({ variables: [{ name: "port", value: "Dover" }] });
  expect(must(await evaluateDesign(owner, { slug })).verdict).toBe("pass");
});

test("a debug run can try a draft template, whose user prompt wraps the input", async () => {
  await addAgents(slug);
  const { id } = await save(
    template({ format: "One line.", user: "Q: {{input}}" }, { status: "draft" }),
  );
  const model = await scriptedDefault(({ system, input }) => JSON.stringify({ system, input }));
  const run = must(await debugDesign(owner, { slug, input: "When?", template: id }));
  const messages = [];
  await run((message) => messages.push(message), new AbortController().signal);
  expect(model.requests).toHaveLength(1);
  expect(JSON.parse(messages.at(-1).transcript.answer)).toEqual({
    system: `${OWN}\n\n## Output format\n\nOne line.`,
    input: "Q: When?",
  });
});

test("in a team, each member gets the template of its own step", async () => {
  const team = deskTeam();
  const design = must(
    await transaction(async (tx) => ok(await insertDesign(tx, createTeamContent(team, "muster")))),
  );
  await optIn({ workflow: "intake" }, design.slug);
  const [first, second] = team.members;
  await save(
    template(
      { format: "For the step." },
      { scope: { owner: "step", workflow: "intake", step: first.id } },
    ),
  );
  await save(
    template({ format: "For all." }, { scope: { owner: "workflow", workflow: "intake" } }),
  );
  must(await buildVersion(owner, { slug: design.slug }));
  const { members } = readTeam(
    must(await getVersion(owner, { slug: design.slug, version: 1 })).content,
  ).team;
  expect(members[0].prompt).toBe(`${first.prompt}\n\n## Output format\n\nFor the step.`);
  expect(members[1].prompt).toBe(`${second.prompt}\n\n## Output format\n\nFor all.`);
});

test("a stale save is refused, and a personal template is its user's", async () => {
  const base = await save(template({}, { scope: { owner: "user", user: "anyone" } }));
  const editor = { ...owner, id: "other", role: "editor" as const };
  expect(await saveTemplate(editor, { template: template({}), base })).toMatchObject(
    refusal("forbidden"),
  );
  await save(template({ format: "A table." }), base);
  expect(await saveTemplate(owner, { template: template({}), base })).toMatchObject(
    refusal("conflict"),
  );
});
