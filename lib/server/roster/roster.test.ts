import { beforeEach, describe, expect, it } from "vitest";
import { rawFile } from "@/test/definition";
import {
  auditTrail,
  draftOf,
  edit,
  importFiles,
  must,
  owner,
  refusal,
  studioForEachTest,
} from "@/test/studio";
import { db } from "../database/client";
import { archiveDesigns } from "../design/archive-designs";
import { studioRouter } from "../routing/open-router";
import { readRoster } from "../routing/read-roster";
import { addClause } from "./add-clause";
import { getRosterMap } from "./get-roster-map";
import { listOverlaps } from "./list-overlaps";
import { previewClause } from "./preview-clause";
import { recommendTeam } from "./recommend-team";
import { startTeam } from "./start-team";
import { surveyRoster } from "./survey-roster";
import { tryPrompt } from "./try-prompt";
import { undoClause } from "./undo-clause";

const AGENTS = {
  "db-expert": "Tunes slow Postgres queries and reviews schema migrations",
  "Migration Checker":
    'Reviews Postgres schema migrations for slow queries. TRIGGER for "schema migrations".',
  gardener: "Prunes apple trees and plans vegetable beds.",
  "qa-engineer": "Writes regression suites.",
};
const clause = { agent: "db-expert", owner: "migration-checker", topic: "schema migrations" };

studioForEachTest();
beforeEach(async () => {
  const files = Object.entries(AGENTS).map(([name, description]) =>
    rawFile(
      `crew/${name}.md`,
      `---\nname: ${name}\ndescription: ${description}\n---\n\nBe brief.\n`,
    ),
  );
  await importFiles(files, { adopt: true });
});

async function sideOfExpert() {
  return must(await listOverlaps(owner, { agent: "db-expert" })).pairs[0]?.sides[0];
}

describe("the map", () => {
  it("draws those who overlap, lists the rest, and follows the roster", async () => {
    const map = must(await getRosterMap(owner, {}));
    expect(map).toMatchObject({ method: "lexical", agents: 4, pairs: 1 });
    expect(map.clusters.flatMap(({ nodes }) => nodes.map(({ slug }) => slug)).sort()).toEqual([
      "db-expert",
      "migration-checker",
    ]);
    expect(map.loners.map(({ slug }) => slug)).toEqual(["gardener", "qa-engineer"]);

    must(await archiveDesigns(owner, { slugs: ["db-expert"] }));
    expect(must(await getRosterMap(owner, {}))).toMatchObject({ agents: 3, clusters: [] });
  });

  it("surveys a roster once for each method, and again after a failure", async () => {
    const [router, roster] = [await studioRouter(db()), await readRoster(db())];
    expect(surveyRoster(router, roster)).toBe(surveyRoster(router, roster));
    const other = { ...router, method: "embedding" as const };
    const broken = { ...other, overlaps: () => Promise.reject(new Error("Gone")) };
    await expect(surveyRoster(broken, roster)).rejects.toThrow("Gone");
    expect((await surveyRoster(other, roster)).overlaps).toHaveLength(1);
  });

  it("finds pairs by agent, name or phrase, and shows the last page for one beyond it", async () => {
    const totalFor = async (filter: object) => must(await listOverlaps(owner, filter)).total;
    expect(await totalFor({ agent: "gardener" })).toBe(0);
    expect(await totalFor({ q: "CHECKER" })).toBe(1);
    expect(await totalFor({ q: "postgres" })).toBe(1);
    expect(await totalFor({ q: "apple" })).toBe(0);
    expect(must(await listOverlaps(owner, { page: 9 })).page).toBe(1);
  });
});

describe("a clause", () => {
  it("is previewed on both agents' prompts without being stored", async () => {
    const preview = must(await previewClause(owner, clause));
    expect(preview.after).toContain("DO NOT TRIGGER for: schema migrations (Migration Checker).");
    expect(preview.cases).toMatchObject([
      { prompt: "schema migrations", after: "Migration Checker" },
    ]);
    expect((await draftOf("db-expert")).revision).toBe(1);
  });

  it("joins what is in the draft, waits there, and leaves the live version alone", async () => {
    await edit("db-expert", "Tunes slow", "Tunes sluggish");
    must(await addClause(owner, clause));
    expect((await draftOf("db-expert")).text).toMatch(/sluggish[\s\S]*DO NOT TRIGGER for: schema/);
    expect(await sideOfExpert()).toMatchObject({
      description: AGENTS["db-expert"],
      live: [],
      waiting: ["schema migrations"],
    });
    expect(await auditTrail()).toContain("draft.saved");
    expect(await addClause(owner, clause)).toMatchObject(refusal("conflict"));
  });

  it("is undone to the byte", async () => {
    const { content } = await draftOf("db-expert");
    must(await addClause(owner, clause));
    must(await undoClause(owner, clause));
    expect((await draftOf("db-expert")).content).toEqual(content);
    expect(await undoClause(owner, clause)).toMatchObject(refusal("conflict"));
  });

  it("is undone without the edits and clauses that came after it", async () => {
    must(await addClause(owner, clause));
    must(await addClause(owner, { ...clause, owner: "gardener", topic: "trees" }));
    await edit("db-expert", "Be brief.", "Be thorough.");
    must(await undoClause(owner, clause));
    expect((await draftOf("db-expert")).text).toMatch(
      /TRIGGER for: trees \(gardener\)[\s\S]*thorough/,
    );
    expect(await sideOfExpert()).toMatchObject({ waiting: [] });
  });

  it("is refused without a topic, a live owner or a readable draft", async () => {
    expect(await addClause(owner, { ...clause, topic: " ; " })).toMatchObject(refusal("invalid"));
    expect(await addClause(owner, { ...clause, owner: "ghost" })).toMatchObject(
      refusal("not_found"),
    );
    await edit("db-expert", /^---\n/, "");
    expect(await addClause(owner, clause)).toMatchObject(refusal("invalid"));
  });
});

describe("a prompt", () => {
  it("goes to the agent that claims it, or to nobody", async () => {
    const chosenFor = async (prompt: string) => must(await tryPrompt(owner, { prompt })).chosen;
    expect(await chosenFor("Prune my apple trees")).toBe("gardener");
    expect(await chosenFor("Who won the cup?")).toBeNull();
  });

  it("starts a draft team of the recommended agents, pinned, as often as asked", async () => {
    const task = "Tune slow Postgres queries";
    const { team: picks } = must(await recommendTeam(owner, { task }));
    const { slug } = must(await startTeam(owner, { task, picks }));
    const { text } = await draftOf(slug);
    expect(slug).toBe("db-expert-team");
    expect(text).toMatch(/target"?: "?qa-engineer/);
    expect(must(await startTeam(owner, { task, picks })).slug).toBe("db-expert-team-2");
  });
});
