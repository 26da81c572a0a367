import { expect, it } from "vitest";
import { project } from "@/test/cli";
import { CLAUSE, DB_EXPERT, DB_PROMPTS, NARROWED, TUNER_PROMPTS } from "@/test/crew-roster";

const slug = "query-tuner";
const prompt = "Explain the plan of this slow novel, with an index";
const fileOf = (name: string, description: string): string =>
  `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\ntools: Read\n---\n\nSay what you checked.\n`;

it("gets an agent past its routing gates, with a neighbour's clause and an overruled case", async () => {
  const { prepare, run, json } = project({
    "db.md": fileOf("db-expert", DB_EXPERT.description),
    "tuner.md": fileOf(slug, NARROWED),
    "evals.json": JSON.stringify({
      should_trigger: TUNER_PROMPTS,
      should_not_trigger: ["Bake rye bread", "Prune the roses", prompt],
    }),
  });
  await prepare("import", "db.md", "--adopt");
  await prepare("import", "tuner.md");
  await prepare("cases", slug, "evals.json");
  expect(await json("neighbours", slug)).toMatchObject({
    neighbours: [{ name: "db-expert", clause: { accepted: false } }],
    misrouted: expect.arrayContaining([
      { prompt, owner: slug, shouldTrigger: false, chosen: slug },
    ]),
  });

  expect(await json("clause", slug, "db-exprt")).toMatchObject({ error: { code: "not_found" } });
  expect(await json("clause", slug, "db-expert", "--topic", CLAUSE.topic)).toMatchObject({
    status: 1,
    neighbour: { clause: { problems: [expect.stringContaining("has no confirmed case")] } },
  });
  const own = DB_PROMPTS.flatMap((one) => ["--own", one]);
  expect(await json("clause", slug, "db-expert", ...own)).toMatchObject({
    status: 0,
    neighbour: {
      clause: { topic: CLAUSE.topic, accepted: true },
      prompts: { confirmed: DB_PROMPTS },
    },
  });

  expect((await run("evaluate", slug)).stdout).toContain("`muster overrule`");
  const overrule = (text: string) => run("overrule", slug, text, "--reason", "It is a book.");
  expect([(await overrule("Explain it")).status, (await overrule(prompt)).status]).toEqual([2, 0]);
  expect(await json("evaluate", slug)).toMatchObject({ verdict: "pass" });
  expect(await json("publish", slug)).toMatchObject({
    neighbours: [{ name: "db-expert", version: 2 }],
  });
}, 120_000);
