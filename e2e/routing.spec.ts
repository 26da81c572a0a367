import type { Agent } from "@/lib/agent/agent";
import { muster } from "@/lib/formats/muster";
import {
  COPYWRITER,
  DB_EXPERT,
  DB_PROMPTS,
  NARROWED,
  THIEF,
  TUNER_PROMPTS,
} from "@/test/crew-roster";
import { expectSound } from "./soundness";
import { agentFile, button, expect, field, open, saved, test } from "./studio";

const filesOf = (...agents: Agent[]) =>
  Object.fromEntries(
    agents.map((agent) => [`${agent.name}.muster.yaml`, muster.write(agent, "").files[0].text]),
  );
const region = (page, name) => page.getByRole("region", { name, exact: true });
const outlook = (page) => region(page, "Routing gates").getByRole("status");

test("a thief is rejected with the evidence, and once narrowed goes live with its neighbour", async ({
  page,
  studio,
}) => {
  await studio.seed(filesOf(DB_EXPERT, COPYWRITER), "--adopt");
  await studio.seed(filesOf({ ...THIEF, triggerCases: [] }));
  await open(page, "/agents/query-tuner/routing");
  await expect(region(page, "Routing gates")).toContainText("needs 3 confirmed trigger cases");
  for (const prompt of TUNER_PROMPTS) {
    await field(page, "A prompt that it should get").fill(prompt);
    await page.keyboard.press("Enter");
  }
  await button(region(page, "Prompts it should not get"), /^Confirm all/).click();
  await button(page, "Evaluate the draft").click();

  const rejection = page.getByRole("alert").filter({ hasText: "was rejected" });
  await expect(rejection).toContainText("Version 1 was rejected at the gate “Paired evaluation”");
  await expect(rejection).toContainText("went to db-expert, and would go to query-tuner");
  await expect(rejection.getByRole("button")).toHaveText([
    "Reword the description",
    "Revisit the exclusions",
    "Start the interview over",
    "Stop",
  ]);
  const stolen = region(page, "Paired evaluation")
    .getByRole("row")
    .filter({ hasText: "For db-expert" });
  await expect(stolen.filter({ hasText: DB_PROMPTS[1] })).toContainText("Regression");
  await expect(button(page, /^Publish/)).toHaveCount(0);
  await expectSound(page);

  for (const isFirst of [true, false]) {
    await button(page, "Start the interview over").click();
    if (!isFirst) {
      await expect(page.getByRole("dialog")).toContainText("Replace your unfinished interview?");
      await button(page, "Replace it").click();
    }
    await expect(field(page, "Name")).toHaveValue("query-tuner");
    await page.goBack();
  }

  await button(page, "Reword the description").click();
  await expect(field(page, "Description")).toBeFocused();
  await field(page, "Description").fill(NARROWED);
  const neighbour = page.getByRole("listitem", { name: "db-expert" });
  await expect(stolen.filter({ hasText: "Regression" })).toHaveCount(0);
  await expect(neighbour.getByRole("insertion").first()).toContainText("DO NOT TRIGGER");
  await button(neighbour, "Accept the clause").click();
  await expect(page.getByText("together with a new version of db-expert")).toBeVisible();
  await expect(outlook(page)).toHaveText("Would pass");
  await button(page, "Evaluate the draft").click();
  await button(page, "Publish version 2").click();
  await expect(page.getByText("with version 2 of db-expert")).toBeVisible();

  const { designs } = await studio.cli("list");
  const live = Object.fromEntries(designs.map(({ name, live }) => [name, live]));
  expect(live).toEqual({ copywriter: 1, "db-expert": 2, "query-tuner": 2 });
  expect(await studio.draftText("db-expert")).toMatch(/DO NOT TRIGGER for: .*\(query-tuner\)/);
  await expect(region(page, "Rejections")).toContainText("Version 1, at “Paired evaluation”");
});

test("a rejection can be stopped and reopened, and the router overruled with a reason", async ({
  page,
  studio,
}) => {
  await studio.seed(filesOf(DB_EXPERT), "--adopt");
  await studio.seed(filesOf(THIEF));
  await open(page, "/agents/query-tuner/routing");
  await button(page, "Evaluate the draft").click();
  await button(page, "Stop").click();
  await expect(page.getByText("It is out of the library")).toBeVisible();
  await region(page, "Rejections").getByText("Version 1, at").click();
  await button(page, "Reopen").click();

  const row = region(page, "Paired evaluation").getByRole("row").filter({ hasText: DB_PROMPTS[1] });
  await button(row, "The router is wrong here").click();
  await field(page, "Reason").fill("The host sent it to db-expert five times of five.");
  await button(page, "Overrule the router").click();
  await region(page, "Paired evaluation")
    .getByText(/wrong here: The host sent it/)
    .waitFor();
  await saved(page);
  await open(page, "/settings/audit");
  await expect(page.getByText(/overruled the router on .*five times of five/)).toBeVisible();
});

test("an imported agent passes on proposed cases, once it excludes the near miss that it takes", async ({
  page,
  studio,
}) => {
  await studio.seed({
    "ocean.md": agentFile("ocean").replace(
      "looks too high.",
      "looks too high, for freight surcharges or for rate cards.",
    ),
  });
  await open(page, "/agents/ocean/routing");
  await button(region(page, "Prompts it should get"), /^Confirm all/).click();
  await button(region(page, "Prompts it should not get"), /^Confirm all/).click();
  await button(page, /^Exclude “.*tax bill”/).click();
  await expect(field(page, "Description")).toHaveValue(/DO NOT TRIGGER for: .*tax bill/);
  await expect(outlook(page)).toHaveText("Would pass");
  await button(page, "Evaluate the draft").click();
  await expect(button(page, "Publish version 1")).toBeVisible();
});

test("the flow shows a neighbour before anything is stored, and keeps the clause", async ({
  page,
  studio,
}) => {
  await studio.seed(filesOf(DB_EXPERT), "--adopt");
  await open(page, "/agents/new");
  await page
    .getByRole("textbox")
    .first()
    .fill("Speeds up slow Postgres queries by reading the query plan and adding an index");
  await button(page, /^Propose/).click();
  await button(page, /^Next: Shape/).click();
  await button(page, /^Next: Route/).click();
  await button(page.getByRole("listitem", { name: "db-expert" }), "Accept the clause").click();
  await expect(page.getByText("Accepted", { exact: true })).toBeVisible();
  await expectSound(page);
  await button(page, /^Next: Confirm/).click();
  await button(page, "Confirm and create").click();
  await page.getByRole("link", { name: "Routing", exact: true }).click();
  await expect(page.getByText("together with a new version of db-expert")).toBeVisible();
});
