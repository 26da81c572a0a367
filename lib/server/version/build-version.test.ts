import { expect, it } from "vitest";
import { addAgents, agentText, connect, edit, must, owner, studioForEachTest } from "@/test/studio";
import { buildVersion } from "./build-version";
import { getVersion } from "./get-version";
import { listVersions } from "./list-versions";

studioForEachTest();
const slug = "tides";

it("gives ten simultaneous builds ten numbers", async () => {
  await addAgents(slug);
  const builds = await Promise.all(Array.from({ length: 10 }, () => buildVersion(owner, { slug })));
  const numbers = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
  expect(builds.map((build) => must(build).version).sort((a, b) => b - a)).toEqual(numbers);
  expect(must(await listVersions(owner, { slug })).map(({ number }) => number)).toEqual(numbers);
});

it("freezes the draft with its note and author", async () => {
  await addAgents(slug);
  await buildVersion(owner, { slug, note: " First try " });
  await edit(slug, "UTC", "GMT");
  const { content } = must(await getVersion(owner, { slug, version: 1 }));
  expect(content.files[0].text).toBe(agentText(slug));
  expect(must(await listVersions(owner, { slug }))).toMatchObject([
    { note: "First try", author: "Owner", live: false, released: false, verdict: null },
  ]);
});

it("cannot be updated, deleted or replaced, even by SQL", async () => {
  await addAgents(slug);
  await buildVersion(owner, { slug });
  const database = connect();
  const before = database.prepare("SELECT * FROM Version").all();
  const columns = "hash, name, description, note, authorId";
  const replace = (keys: string) =>
    `REPLACE INTO Version (rowid, id, number, designId, ${columns}, content)
     SELECT ${keys}, designId, ${columns}, 'forged' FROM Version`;

  for (const statement of [
    "UPDATE Version SET content = 'forged'",
    "DELETE FROM Version",
    replace("NULL, id, 2"),
    replace("NULL, 'other', number"),
    replace("rowid, 'other', 2"),
  ]) {
    expect(() => database.exec(statement), statement).toThrow("A version is immutable");
  }
  expect(database.prepare("SELECT * FROM Version").all()).toEqual(before);
});

it("still has its triggers after every migration, since rebuilding a table drops them", () => {
  const triggers = "SELECT name FROM sqlite_schema WHERE type = 'trigger' ORDER BY name";
  expect(connect().prepare(triggers).pluck().all()).toEqual([
    "Version_no_delete",
    "Version_no_replace",
    "Version_no_update",
  ]);
});
