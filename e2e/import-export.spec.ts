import path from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { corpus, corpusFiles } from "../test/corpus";
import { agentFile, button, chooseFromMenu, download, expect, field, open, test } from "./studio";

const asText = (files) => files.map((bytes) => Buffer.from(bytes).toString("latin1")).sort();

test("a folder is previewed, the bad file is named, and the rest go through", async ({
  page,
  studio,
}) => {
  const folder = studio.write({
    "README.md": "# Our agents\n",
    "agents/ocean.md": agentFile("ocean"),
    "agents/old/ocean.md": agentFile("ocean", { prompt: "You check the older bills.\n" }),
    "agents/torn.md": "---\nname: torn\ndescription: Never closed.\n\nYou have no end.\n",
  });
  await open(page, "/import");
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await expect(page.getByText("2 new, 0 changed, 0 unchanged, 1 refused.")).toBeVisible();
  await expect(page.getByRole("region", { name: "Refused" })).toContainText(/torn\.md:\d+.*---/);
  await expect(page.getByText(/Both are kept; this one is ocean-2/)).toBeVisible();
  expect((await studio.cli("list")).designs).toEqual([]);

  await button(page, "Import 2 agents").click();
  await expect(page.getByText("Done: 2 created.")).toBeVisible();
  await page.getByRole("link", { name: "ocean-2" }).click();
  await expect(field(page, "Name")).toHaveAccessibleDescription(/This name is taken by ocean/);
});

test("a zip, a drop and a paste all import, and a change is shown as one", async ({ page }) => {
  await open(page, "/import");
  const buffer = Buffer.from(zipSync({ ".claude/agents/ocean.md": strToU8(agentFile("ocean")) }));
  await page
    .getByLabel("Choose files")
    .setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
  await page.getByRole("checkbox", { name: /already in use/ }).check();
  await button(page, "Import 1 agent").click();
  await button(page, "Import more").click();

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "rail.md"));
    return transfer;
  }, agentFile("rail"));
  await page
    .getByRole("region", { name: "Drop files here" })
    .dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("1 new, 0 changed")).toBeVisible();
  await button(page, "Back").click();

  await field(page, "Or paste a definition").fill(agentFile("ocean", { prompt: "You recheck.\n" }));
  await button(page, "Check pasted text").click();
  await expect(page.getByText("0 new, 1 changed")).toBeVisible();
  await page.getByText("Compare with the draft").click();
  await expect(page.getByRole("region", { name: "Changes" })).toContainText("You recheck.");
  await button(page, "Import 1 agent").click();
  await page.getByRole("link", { name: "ocean" }).click();
  await expect(page.getByText("Changed since version 1, which is live.")).toBeVisible();
});

test("each host's view is shown, and an export that widens waits for consent", async ({
  page,
  studio,
}) => {
  await studio.seed({
    "ocean.md": agentFile("ocean", { extra: "tools: Read, Grep\nowner: finance\n" }),
  });
  await open(page, "/agents/ocean/hosts");
  await button(page, /^OpenCode/).click();
  await expect(page.getByRole("region", { name: "What the model gets" })).toContainText(
    "Read, Grep",
  );
  await expect(page.getByRole("region", { name: "Field by field" })).toContainText("owner");
  await expect(page.getByRole("region", { name: ".opencode/agents/ocean.md" })).toContainText(
    '"*": deny',
  );
  await expect(button(page, /^Codex/)).toContainText("Widens access");

  await chooseFromMenu(page, "More actions", "Export");
  await page.getByLabel("Format").selectOption("Codex");
  const consent = page.getByRole("checkbox", { name: /will be allowed more on Codex/ });
  await expect(consent).toBeVisible();
  await expect(button(page, "Download file")).toBeDisabled();
  await consent.check();
  const file = await download(page, "Download file");
  expect(file.name).toBe("ocean.toml");
  expect(String(file.bytes)).toContain("developer_instructions");
});

test("the corpus imports, exports byte for byte, and imports again without a change", async ({
  page,
}) => {
  test.skip(!corpus, "There is no corpus on this machine.");
  const originals = corpusFiles("claude").map(({ bytes }) => bytes);
  const choose = async () => {
    await open(page, "/import");
    await page.getByLabel("Choose a folder").setInputFiles(path.join(corpus, "claude"));
  };
  await choose();
  await button(page, `Import ${originals.length} agents`).click();
  await expect(page.getByText(`Done: ${originals.length} created.`)).toBeVisible();
  await choose();
  await expect(
    page.getByText(`0 new, 0 changed, ${originals.length} unchanged, 0 refused.`),
  ).toBeVisible();

  await open(page, "/agents");
  await page.getByLabel("Select this page").check();
  await button(page, /Select all/).click();
  await expect(page.getByText(`${originals.length} selected`)).toBeVisible();
  await button(page, "Export").click();
  await button(page, "Export drafts").click();
  const zip = await download(page, `Download zip of ${originals.length}`);
  expect(asText(Object.values(unzipSync(zip.bytes)))).toEqual(asText(originals));
});
