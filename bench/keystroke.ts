import fs from "node:fs";
import path from "node:path";
import { chromium, type Page } from "@playwright/test";
import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { composeAgent } from "@/lib/agent/compose/compose-agent";
import { BROWSER_OPTIONS, runMuster, serveStudio } from "@/test/running-studio";
import { type Measurement, percentile } from "./measurement";

const LINES = 300;
const AIM_MS = 16;
const KEY_INTERVAL_MS = 90;
const TYPED =
  " Check each finding against the source before you report it, and say where you looked, so that a reader can follow the same path and reach the same place.";

const prompt = blueprintsIn("en")
  .flatMap(({ answers }) => composeAgent(answers).prompt.split("\n"))
  .slice(0, LINES)
  .join("\n");
const AGENT = `---\nname: long\ndescription: Reviews API changes. Use before a release.\ntools: Read, Grpe\n---\n\n${prompt}\n`;

/** Main-thread time for each key typed into a long agent, with the preview and findings beside it. */
export async function benchKeystroke(scratch: string): Promise<Measurement[]> {
  const browser = await chromium.launch(BROWSER_OPTIONS);
  const data = path.join(scratch, "keystroke");
  const studio = await serveStudio(data);
  try {
    fs.writeFileSync(path.join(scratch, "long.md"), AGENT);
    await runMuster("import", path.join(scratch, "long.md"), "--data", data);
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });

    await page.setContent('<textarea rows="22" cols="90" spellcheck="false"></textarea>');
    await page.getByRole("textbox").fill(prompt);
    const beside = { what: "a bare textarea with the same text", value: await typeAndTime(page) };

    const views = [
      ["the form", "form", page.getByRole("textbox", { name: "Prompt" })],
      ["Monaco", "source", page.locator(".view-line").first()],
    ] as const;
    const measurements: Measurement[] = [];
    for (const [index, [name, view, target]] of views.entries()) {
      await page.goto(`${studio.url}/agents/long?view=${view}`, { waitUntil: "networkidle" });
      await target.click();
      const value = await typeAndTime(page);
      const shown = await page.getByRole("region", { name: "Preview" }).textContent();
      if (shown?.split(TYPED.trim()).length !== index + 2)
        throw new Error("The preview fell behind.");
      measurements.push({
        what: `Keystroke to preview and findings in ${name}, ${LINES} lines, p95`,
        unit: "ms",
        value,
        beside,
        aim: { text: `under ${AIM_MS} ms`, met: value < AIM_MS },
      });
      await page.getByText("Saved", { exact: true }).waitFor();
    }
    return measurements;
  } finally {
    await browser.close();
    await studio.stop();
  }
}

/** Counts all that the main thread does from one key to the next: script, style, layout and paint. */
async function typeAndTime(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function busyMs(): Promise<number> {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1_000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }

  await page.keyboard.press("ControlOrMeta+End");
  await page.waitForTimeout(1_000);
  const costs: number[] = [];
  let before = await busyMs();
  for (const key of TYPED) {
    await page.keyboard.type(key);
    await page.waitForTimeout(KEY_INTERVAL_MS);
    const after = await busyMs();
    costs.push(after - before);
    before = after;
  }
  await devtools.detach();
  return percentile(costs, 0.95);
}
