import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { z } from "zod";
import { BROWSER_OPTIONS } from "@/test/running-studio";
import { installTool } from "./install-tool";

/** The last release for Node 20. */
export const LIGHTHOUSE_VERSION = "12.8.2";

const category = z.object({ score: z.number().transform((score) => Math.round(score * 100)) });
const reportSchema = z.object({
  finalDisplayedUrl: z.string(),
  categories: z.object({ performance: category, accessibility: category }),
});

export type Scores = Record<"performance" | "accessibility", number>;

/** One run with the desktop preset, in a new browser with an empty cache. */
export async function runLighthouse(url: string, cookie?: string): Promise<Scores> {
  const flags = ["--headless=new", "--no-sandbox", ...BROWSER_OPTIONS.args];
  const args = [
    path.join(installTool("lighthouse", LIGHTHOUSE_VERSION), "cli/index.js"),
    url,
    "--preset=desktop",
    "--only-categories=performance,accessibility",
    "--output=json",
    "--quiet",
    "--no-enable-error-reporting",
    `--chrome-flags=${flags.join(" ")}`,
    ...(cookie ? [`--extra-headers=${JSON.stringify({ cookie })}`] : []),
  ];
  const CHROME_PATH = BROWSER_OPTIONS.executablePath ?? chromium.executablePath();
  const options = { env: { ...process.env, CHROME_PATH }, maxBuffer: Number.POSITIVE_INFINITY };
  const { stdout } = await promisify(execFile)(process.execPath, args, options);
  const { finalDisplayedUrl, categories } = reportSchema.parse(JSON.parse(stdout));
  if (finalDisplayedUrl !== url) throw new Error(`${url} led to ${finalDisplayedUrl}.`);
  return {
    performance: categories.performance.score,
    accessibility: categories.accessibility.score,
  };
}
