// `npm run test:package -- --mode git` installs another way: `global`, `git` or `git-global`.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { templateTeam } from "@/lib/team/templates/templates";
import { version } from "@/package.json";
import { ensureChromium } from "@/scripts/chromium.mjs";
import { BROWSER_OPTIONS, type RunningStudio, serveStudio } from "../running-studio";
import { writeModel } from "../tiny-model";
import { triggerCasesFile } from "../trigger-cases";
import {
  CHECKOUT,
  type Installed,
  installPackage,
  runIn,
  userEnvironment,
} from "./install-package";

const agent = (name: string, description: string): string =>
  `---\nname: ${name}\ndescription: ${description}\ntools: Read\n---\n\nYou advise a ship's crew.\n`;
const TIDES = agent("tides", "Reads tide tables. Use when a crew asks for a departure time.");
const WINDS = agent("winds", "Forecasts wind speed. Use when a crew asks about the weather.");

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "muster-package-")));
const at = (file: string): string => path.join(scratch, "work", file);
let installed: Installed;

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(at(file)), { recursive: true });
  fs.writeFileSync(at(file), text);
}

/** Fails unless the command exits with 0. */
async function muster(...args: string[]) {
  return JSON.parse(await runIn(at("."), installed.command, ...args, "--json"));
}

/** What came in the package, without the dependencies that npm put beside it. */
function shippedFiles(): string[] {
  return fs
    .readdirSync(installed.folder, { recursive: true, encoding: "utf8" })
    .filter((name) => !name.startsWith("node_modules"))
    .filter((name) => !fs.lstatSync(path.join(installed.folder, name)).isDirectory());
}

const shipped = (name: string): string =>
  fs.readFileSync(path.join(installed.folder, name), "utf8");

beforeAll(async () => {
  write("agents/tides.md", TIDES);
  write("agents/winds.md", WINDS);
  installed = await installPackage(scratch, import.meta.env.MODE);
});
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

describe("the package", () => {
  it("holds no native code, database, secret, source map or path of the checkout", () => {
    const files = shippedFiles();
    expect(files).toContain("dist/web/server.js");
    const unfit = /\.(node|so|dylib|dll|exe|db|map|pem|ts|tsx)$|(^|\/)(\.env.*|secret)$/;
    expect(files.filter((name) => unfit.test(name))).toEqual([]);
    const namesCheckout = (text: string): boolean =>
      text.includes(JSON.stringify(CHECKOUT)) || text.includes(`${CHECKOUT}/node_modules`);
    expect(files.filter((name) => namesCheckout(shipped(name)))).toEqual([]);
  });

  it("depends on SQLite alone, and cannot be published by a slip", () => {
    const manifest = JSON.parse(shipped("package.json"));
    expect(Object.keys(manifest.dependencies)).toEqual(["better-sqlite3"]);
    expect(manifest.private).toBe(true);
  });

  it("carries the licences of the code and the fonts in it", () => {
    const notices = shipped("dist/THIRD-PARTY-NOTICES.txt");
    for (const name of [
      "next",
      "react-dom",
      "monaco-editor",
      "@prisma/client",
      "onnxruntime-web",
    ]) {
      expect(notices).toContain(`\n${name} `);
    }
    expect(notices).toContain("SIL OPEN FONT LICENSE");
  });
});

describe("the installed command", () => {
  it("tells its version", async () => {
    expect(await runIn(scratch, installed.command, "--version")).toBe(`${version}\n`);
  });

  it("can load each of the parts that it loads late", async () => {
    const chunks = shippedFiles().filter((name) => name.startsWith("dist/chunks/"));
    const script =
      "for (const file of process.argv.slice(1)) await import('./' + file); console.log('loaded')";
    const args = ["--input-type=module", "--eval", script, ...chunks];
    expect(chunks.length).toBeGreaterThan(10);
    expect(await runIn(installed.folder, process.execPath, ...args)).toBe("loaded\n");
  });

  it("checks, converts and simulates plain files", async () => {
    expect(await muster("check", "agents")).toMatchObject({ files: 2 });
    await muster("convert", "agents", "--to", "opencode", "--out", "converted");
    expect(fs.readFileSync(at("converted/.opencode/agents/tides.md"), "utf8")).toContain(
      "Reads tide tables.",
    );

    const { files } = createTeamContent(templateTeam("sales", "en"), "team-config");
    for (const file of files) write(`team/${file.path}`, file.text);
    const { scenarios } = await muster("simulate", "team", "--input", '{"lead":{"score":80}}');
    expect(scenarios[0].route).toEqual(["lead-router", "deal-strategist"]);
  });

  it("runs a sentence model on its own thread", async () => {
    writeModel(at("tiny"));
    const routed = await muster("route", "agents", "--prompt", "gale", "--model-folder", "tiny");
    expect(routed).toMatchObject({ method: "embedding" });
    expect(routed.results[0].ranking[0]).toBe("winds");
  });

  it("imports an agent, evaluates and publishes it, and exports it", async () => {
    const inStudio = (...args: string[]) => muster(...args, "--data", "lifecycle");
    await inStudio("import", "agents/tides.md");
    await inStudio("export", "tides", "--draft", "--to", "claude", "--out", "draft");
    expect(fs.readFileSync(at("draft/.claude/agents/tides.md"), "utf8")).toBe(TIDES);

    write("cases.jsonl", triggerCasesFile("tides"));
    await inStudio("cases", "tides", "cases.jsonl");
    await inStudio("evaluate", "tides");
    await inStudio("publish", "tides");
    await inStudio("export", "--to", "claude", "--out", "live");
    expect(fs.readFileSync(at("live/.claude/agents/tides.md"), "utf8")).toContain("tide tables");
  });
});

describe("the installed studio", () => {
  let studio: RunningStudio;

  beforeAll(async () => {
    await muster("import", "agents", "--data", "served");
    const launch = { script: installed.command, cwd: scratch, env: userEnvironment() };
    studio = await serveStudio(at("served"), { launch });
    return () => studio.stop();
  });

  it("is healthy, and serves its database on pages and routes", async () => {
    expect((await fetch(`${studio.url}/api/health`)).status).toBe(200);
    expect(await (await fetch(`${studio.url}/agents`)).text()).toContain("Forecasts wind speed.");
    expect(await (await fetch(`${studio.url}/api/audit/export`)).text()).toContain("tides");
    expect(studio.log()).toBe("");
  });

  it("gives a browser its scripts, styles, fonts and the editor's worker, and saves", async () => {
    const executablePath = await ensureChromium();
    const browser = await chromium.launch({ ...BROWSER_OPTIONS, executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const loaded = new Set<string>();
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("response", (response) => {
      if (response.status() >= 400) problems.push(response.url());
      else loaded.add(response.request().resourceType());
    });

    await page.goto(`${studio.url}/agents/tides?view=source`);
    await page.locator(".view-line").first().click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("Mind the bar.");
    // Monaco starts its worker only when a feature needs it.
    const [worker] = await Promise.all([
      page.waitForEvent("worker"),
      page.evaluate("void (window.kept = MonacoEnvironment.getWorker())"),
    ]);
    const patience = { timeout: 60_000, interval: 250 };
    await expect.poll(() => worker.evaluate("typeof onmessage"), patience).toBe("function");
    await vi.waitFor(async () => {
      const exported = ["tides", "--draft", "--to", "claude", "--out", "saved", "--force"];
      await muster("export", ...exported, "--data", "served");
      expect(fs.readFileSync(at("saved/.claude/agents/tides.md"), "utf8")).toContain("the bar.");
    }, patience);

    expect([...loaded]).toEqual(expect.arrayContaining(["script", "stylesheet", "font"]));
    expect(problems).toEqual([]);
    expect(studio.log()).toBe("");
  });

  it("refuses a foreign Host even with the key that Next leaves in every build", async () => {
    const { previewModeId } = JSON.parse(shipped("dist/web/.next/server/preview-props.json"));
    const headers = { host: "rebound.example", "x-prerender-revalidate": previewModeId };
    const [response] = await once(http.get(`${studio.url}/icon.svg`, { headers }), "response");
    expect(response.resume().statusCode).toBe(403);
  });
});
