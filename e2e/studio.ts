import fs from "node:fs";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { triggerCasesFile } from "@/test/trigger-cases";
import { residentCli } from "../test/resident-cli";
import { runMuster, SHORT_LIVED, serveStudio } from "../test/running-studio";
import { serverPool } from "./server-pool";

export { expect };

/** For a test that walks many pages to check one thing. `npm run test:sweeps` runs these. */
export const SWEEP = { tag: "@sweep" };

const resident = residentCli(path.join(import.meta.dirname, "../dist/cli.js"));

export function agentFile(name, { extra = "tools: Read, Grep\n", prompt = "" } = {}) {
  return [
    `---\nname: ${name}\n`,
    `description: Audits ${name} invoices against contracts. Use when a carrier's bill looks too high.\n`,
    `${extra}---\n\n`,
    prompt || "# Freight audit\n\nYou compare each invoice line with the rate card.\n",
  ].join("");
}

/**
 * Each test gets an empty studio on a production build, and fails if the browser logs an error,
 * a request leaves the studio's origin, or the server complains.
 */
export const test = base.extend({
  /** Errors that a test brings about on purpose. */
  expectedErrors: [/$^/, { option: true }],

  /** Whether the studio is started with --url. people.ts builds on this. */
  team: [false, { option: true }],

  /** The name of a scratch git repository to start the studio in. */
  startedIn: [null, { option: true }],

  /** For a test that changes the server's environment, or what it holds in memory. */
  ownServer: [false, { option: true }],

  servers: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, provide, { project, workerIndex }) => {
      const pool = serverPool(path.join(project.outputDir, `servers-${workerIndex}`));
      await provide(pool);
      await pool.close();
    },
    { scope: "worker" },
  ],

  async studio({ servers, team, startedIn, ownServer }, provide, testInfo) {
    const cwd = startedIn ? testInfo.outputPath(startedIn) : undefined;
    if (cwd) fs.mkdirSync(path.join(cwd, ".git"), { recursive: true });
    let isOwn = ownServer || cwd !== undefined;
    let { data, server } = await (isOwn ? servers.start(team, cwd) : servers.take(team));
    function stop() {
      isOwn = true;
      return server.stop();
    }
    const cli = async (...args) => JSON.parse(await runMuster(...args, "--data", data, "--json"));

    /** As `cli`, for a command that only sets the scene or reads it. */
    async function prepare(...args) {
      const { status, stdout, stderr } = await resident([...args, "--data", data, "--json"]);
      if (status !== 0) throw new Error(`muster ${args.join(" ")} failed:\n${stdout}${stderr}`);
      return JSON.parse(stdout);
    }

    function write(files) {
      const folder = testInfo.outputPath("files");
      for (const [name, text] of Object.entries(files)) {
        fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
        fs.writeFileSync(path.join(folder, name), text);
      }
      return folder;
    }

    await provide({
      url: server.url,
      data,
      setupCode: () => server.setupCode,
      log: () => server.log(),
      cli,
      prepare,
      write,
      check: async (...args) => JSON.parse(await runMuster("check", ...args, "--json")),
      seed: (files, ...flags) => prepare("import", write(files), ...flags),
      /** The trigger cases that a new agent needs to pass. */
      async giveCases(slug, name = slug) {
        const file = testInfo.outputPath(`${slug}.cases.jsonl`);
        fs.writeFileSync(file, triggerCasesFile(name));
        await prepare("cases", slug, file);
      },
      async draftText(slug) {
        const out = testInfo.outputPath("export");
        const { written } = await prepare(
          "export",
          slug,
          "--draft",
          "--to",
          "claude",
          "--out",
          out,
          "--force",
        );
        return fs.readFileSync(written[0], "utf8");
      },
      stop,
      async restart(options = { team }) {
        await stop();
        const port = Number(new URL(server.url).port);
        server = await serveStudio(data, { ...options, port, nodeArgs: SHORT_LIVED });
      },
    });
    await (isOwn ? server.stop() : servers.giveBack({ data, team, server }));
    expect(server.log()).toBe("");
  },

  baseURL: ({ studio }, provide) => provide(studio.url),

  async context({ context, studio, expectedErrors }, provide) {
    const problems = watch(context, studio.url);
    await provide(context);
    expect(problems.filter((problem) => !expectedErrors.test(problem))).toEqual([]);
  },
});

/** Collects the errors that a context's pages log, and their requests to other origins. */
export function watch(context, url) {
  const problems = [];
  context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  context.on("weberror", (error) => problems.push(String(error.error())));
  context.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol !== "data:" && origin !== url) problems.push(`Requested ${request.url()}`);
  });
  return problems;
}

/** Until React has taken a page over, its buttons do nothing. */
export const takenOver = (page) =>
  page.waitForFunction(() => document.querySelector("next-route-announcer"));

export async function open(page, url) {
  await page.goto(url);
  await takenOver(page);
}

export async function reload(page) {
  await page.reload();
  await takenOver(page);
}

/** Keeps scripts from the page until the function that it gives is called. */
export async function holdScripts(page) {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.js", (route) => held.then(() => route.continue()));
  return release;
}

export const button = (scope, name) =>
  scope.getByRole("button", { name, exact: typeof name === "string" });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const preview = (page) => page.getByRole("region", { name: "Preview" });
export const saved = (page) =>
  expect(page.getByRole("status", { name: "Draft" })).toHaveText("Saved");

export async function chooseFromMenu(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: fs.readFileSync(await file.path()) };
}
