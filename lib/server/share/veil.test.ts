import { expect, test } from "vitest";
import type { TeamContent } from "@/lib/formats/content";
import { TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import {
  changeTeam,
  createTeamContent,
  readTeam,
  teamContentOf,
} from "@/lib/formats/team/team-content";
import { deskTeam } from "@/test/desk-team";
import { guestAt, share } from "@/test/guests";
import { draftOf, must, owner, studioForEachTest } from "@/test/studio";
import type { Actor } from "../actor/actor";
import { getDraft } from "../draft/get-draft";
import { saveDraft } from "../draft/save-draft";
import { createTeam } from "../team/create-team";
import { veiledFor } from "./veil";

const PIN = { slug: "planted-agent", version: 3 };
const TEAM = deskTeam({ payer: { library: PIN } });
const GUEST = { link: { id: "link", designId: "design", version: null, access: "view" } } as const;

studioForEachTest();

test.each([
  "library:\n      slug: planted-agent\n      version: 3",
  "library:\r\n      version: 3 # the last good one\r\n      slug: 'planted-agent'",
  'library: { "version": 3, "slug": "planted-agent" }',
  "library: &pin {slug: planted-agent, version: 3}",
  "library:\n      # Ask first.\n      slug:\n        planted-agent\n  broken: [",
])("a pin is veiled in place when written as %j", (pin) => {
  const text = `members:\n  - id: payer\n    ${pin}\n`;
  const content = teamContentOf([{ path: "t.muster.yaml", text, encoding: "utf-8" }], "muster");
  const veiled = veiledFor(GUEST, content).files[0].text;
  expect(veiled).not.toContain("planted");
  expect(veiled.replace(/library-agent-\w{10}/, "planted-agent")).toBe(text);
  expect(veiledFor({}, content)).toBe(content);
});

async function open(actor: Actor, slug: string) {
  const { revision: baseRevision, content } = must(await getDraft(actor, { slug }));
  return { slug, baseRevision, content: content as TeamContent };
}

test.each(TEAM_FORMAT_IDS)("a guest edits a team in %s, and the pin stays", async (format) => {
  const { slug } = must(await createTeam(owner, { team: TEAM, confirmed: false }));
  const content = createTeamContent(TEAM, format);
  must(await saveDraft(owner, { ...(await open(owner, slug)), content }));
  const guest = await guestAt(await share({ slug, access: "edit" }));

  const seen = await open(guest, slug);
  const { team } = readTeam(seen.content);
  expect(JSON.stringify(seen)).not.toContain("planted");
  expect(team.members.find(({ id }) => id === "payer")?.library?.version).toBe(3);

  const members = team.members.map((member) => ({ ...member, role: `Senior ${member.role}` }));
  const edited = changeTeam(seen.content, { ...team, members });
  expect(must(await saveDraft(guest, { ...seen, content: edited })).merged).toBeNull();
  const kept = readTeam((await draftOf(slug)).content as TeamContent).team;
  expect(kept.members).toContainEqual(
    expect.objectContaining({ role: "Senior Payer", library: PIN }),
  );
});

test("a merged save and both sides of a conflict are veiled too", async () => {
  const { slug } = must(await createTeam(owner, { team: TEAM, confirmed: false }));
  const guest = await guestAt(await share({ slug, access: "edit" }));
  const [own, seen] = [await open(owner, slug), await open(guest, slug)];
  const within = (content: TeamContent, time: string) =>
    changeTeam(content, { ...readTeam(content).team, mission: time });

  must(await saveDraft(owner, { ...own, content: within(own.content, "Hourly.") }));
  const saved = must(await saveDraft(guest, { ...seen, content: within(seen.content, "Weekly.") }));
  const draft = must(await getDraft(guest, { slug }));
  expect(draft.conflicts).toHaveLength(1);
  expect(JSON.stringify([saved, draft])).not.toContain("planted");
  expect(JSON.stringify(await draftOf(slug))).not.toContain("library-agent");
});
