import { beforeEach, expect, it } from "vitest";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { rawFile } from "@/test/definition";
import { deskTeam } from "@/test/desk-team";
import {
  addAgents,
  edit,
  importFiles,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { addGuest, slug } from "@/test/threads";
import { archiveDesigns } from "../design/archive-designs";
import { changeSlug } from "../design/change-slug";
import { rollBack } from "../release/roll-back";
import { getConsequences } from "./get-consequences";

studioForEachTest();
beforeEach(() => addAgents(slug));

async function outlook(version: number | null, against?: number | "draft") {
  const { base, changes, lines } = must(await getConsequences(owner, { slug, version, against }));
  return [base, changes, lines[0]?.text];
}

it("compares with the live version, or with nothing before there is one", async () => {
  expect(await outlook(null)).toEqual([null, "more", "Gets `Read` and `Grep`"]);
  await release(slug);
  expect(await outlook(null)).toEqual([1, "nothing", undefined]);
  await edit(slug, "UTC", "GMT");
  expect(await outlook(null)).toEqual([1, "wording", undefined]);
  await edit(slug, "Grep", "Grep, Bash");
  expect(await outlook(null)).toEqual([1, "more", "Gains `Bash`"]);
  expect(await outlook(1, "draft")).toEqual(["draft", "more", "Loses `Bash`"]);
});

it("compares the live version with the one that it replaced, and follows a rollback", async () => {
  await release(slug);
  await edit(slug, "Grep", "Grep, Bash");
  await release(slug);
  expect(await outlook(2)).toEqual([1, "more", "Gains `Bash`"]);
  must(await rollBack(owner, { slug, version: 1 }));
  expect(await outlook(null)).toEqual([1, "more", "Gains `Bash`"]);
});

it("links the teams that pin it, also by a former slug, but none that is archived", async () => {
  for (const [name, version] of [
    ["North", 1],
    ["South", 2],
    ["Gone", 1],
  ] as const) {
    const team = deskTeam({ name, payer: { library: { slug, version } } });
    await importFiles(
      createTeamContent(team, "muster").files.map(({ path, text }) =>
        rawFile(`${name}/${path}`, text),
      ),
    );
  }
  must(await archiveDesigns(owner, { slugs: ["gone"] }));
  must(await changeSlug(owner, { slug, to: "harbour-pilot" }));
  const { lines } = must(await getConsequences(owner, { slug: "harbour-pilot", version: null }));
  expect(lines.find(({ text }) => text === "Used by 2 teams")?.links).toEqual([
    { label: "north", href: "/teams/north", note: "pins version 1" },
    { label: "south", href: "/teams/south", note: "pins version 2" },
  ]);
});

it("refuses a guest, and a version that does not exist", async () => {
  const guest = await addGuest("edit");
  expect(await getConsequences(guest, { slug, version: null })).toMatchObject(refusal("forbidden"));
  expect(await getConsequences(owner, { slug, version: 7 })).toMatchObject(refusal("not_found"));
});
