import type { Browser, BrowserContext, Page, Request } from "@playwright/test";
import type { Furnished, StudioPage } from "./pages";

/** A text that only the library itself holds. */
const MARKS = {
  Monaco: "monaco-scrollable-element",
  Mermaid: "No diagram type detected",
  graph: "react-flow__pane",
};
/** Most of a page's turn is the wait for a quiet network. */
const TABS = 4;
const QUIET_MS = 500;
const DRAWING_MS = 60_000;
const SCRIPT = /\.js(\?|#|$)/;

export interface Weighed extends StudioPage {
  /** Of script, compressed as it was sent. */
  kilobytes: number;
  libraries: string[];
}

/** All the script that each page fetches, until the network is quiet. */
export async function weighPages(
  browser: Browser,
  url: string,
  { cookie }: Furnished,
  pages: readonly StudioPage[],
): Promise<Weighed[]> {
  const options = { baseURL: url, viewport: { width: 1440, height: 900 } };
  const [member, stranger] = [await browser.newContext(options), await browser.newContext(options)];
  await member.addCookies([{ ...cookie, url }]);
  const librariesIn = libraryFinder(stranger);
  const weighed: Weighed[] = [];
  const waiting = pages.entries();

  async function weighNext(): Promise<void> {
    for (const [at, page] of waiting) {
      const tab = await (page.needsSignIn ? member : stranger).newPage();
      const scripts = await scriptsOf(tab, page);
      await tab.close();
      const found = await Promise.all(scripts.map(({ name }) => librariesIn(name)));
      const bytes = scripts.reduce((sum, { size }) => sum + size, 0);
      weighed[at] = {
        ...page,
        kilobytes: bytes / 1_000,
        libraries: [...new Set(found.flat())].sort(),
      };
    }
  }

  try {
    await Promise.all(Array.from({ length: TABS }, weighNext));
    return weighed;
  } finally {
    await Promise.all([member.close(), stranger.close()]);
  }
}

/** A file from the browser's cache still has the size at which it was sent. */
async function scriptsOf(
  tab: Page,
  { address, drawn }: StudioPage,
): Promise<{ name: string; size: number }[]> {
  // Playwright's own "networkidle" may come and go before React has asked for anything.
  const scripts = new Set<Request>();
  tab.on("request", (request) => SCRIPT.test(request.url()) && scripts.add(request));
  const response = await tab.goto(address);
  if (!response?.ok()) throw new Error(`${address} answered ${response?.status()}.`);
  await tab.locator("next-route-announcer").waitFor({ state: "attached" });
  if (drawn) await tab.locator(drawn).first().waitFor({ timeout: DRAWING_MS });
  for (let seen = 0; seen < scripts.size; ) {
    seen = scripts.size;
    await Promise.all([...scripts].map(async (request) => (await request.response())?.finished()));
    await tab.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    await tab.waitForTimeout(QUIET_MS);
  }
  const sizes = await tab.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[]).map(
      ({ name, encodedBodySize }) => [name, encodedBodySize] as const,
    ),
  );
  return [...new Map(sizes)].flatMap(([name, size]) => (SCRIPT.test(name) ? { name, size } : []));
}

function libraryFinder({ request }: BrowserContext): (script: string) => Promise<string[]> {
  const known = new Map<string, string[]>();
  return async (script) => {
    if (!known.has(script)) {
      const text = await (await request.get(script)).text();
      known.set(
        script,
        Object.entries(MARKS).flatMap(([name, mark]) => (text.includes(mark) ? name : [])),
      );
    }
    return known.get(script) ?? [];
  };
}
