import path from "node:path";
import { chromium } from "@playwright/test";
import { BROWSER_OPTIONS, serveStudio } from "@/test/running-studio";
import { BUDGET_KB, type Furnished, furnishStudio, pagesOf } from "@/test/weight/pages";
import { weighPages } from "@/test/weight/weigh-pages";
import { LIGHTHOUSE_VERSION, runLighthouse, type Scores } from "./lighthouse";
import { type Measurement, percentile } from "./measurement";

const BASELINE = { route: "/sign-in", what: "the sign-in page" };
const AIMS = [
  ["performance", 95],
  ["accessibility", 100],
] as const;
const ROUNDS = 3;

/** The script that each page loads, and Lighthouse's scores for the pages that people meet first. */
export async function benchWeight(scratch: string): Promise<Measurement[]> {
  const data = path.join(scratch, "weight/data");
  const studio = await serveStudio(data, { team: true });
  try {
    const furnished = await furnishStudio(data, studio.url);
    return [
      ...(await measureScript(studio.url, furnished)),
      ...(await measureScores(studio.url, furnished)),
    ];
  } finally {
    await studio.stop();
  }
}

async function measureScript(url: string, furnished: Furnished): Promise<Measurement[]> {
  const browser = await chromium.launch(BROWSER_OPTIONS);
  const pages = await weighPages(browser, url, furnished, pagesOf(furnished)).finally(() =>
    browser.close(),
  );
  const baseline = pages.find(({ route }) => route === BASELINE.route)?.kilobytes ?? Number.NaN;
  return pages.map(({ route, exemption, kilobytes, libraries }) => ({
    what: [...new Set([`Compressed script of ${route}`, exemption, ...libraries])]
      .filter(Boolean)
      .join(", "),
    unit: "KB",
    value: kilobytes,
    beside: { what: BASELINE.what, value: baseline },
    aim: exemption ? undefined : { text: `under ${BUDGET_KB} KB`, met: kilobytes < BUDGET_KB },
  }));
}

async function measureScores(
  url: string,
  { cookie, addresses }: Furnished,
): Promise<Measurement[]> {
  const owner = `${cookie.name}=${cookie.value}`;
  const baseline = await typicalScores(url + BASELINE.route);
  const pages = {
    "the dashboard": await typicalScores(`${url}/`, owner),
    "the library": await typicalScores(`${url}/agents`, owner),
    "a shared agent": await typicalScores(url + addresses["/s/[agent]"]),
    "a shared team": await typicalScores(url + addresses["/s/[team]"]),
  };
  return Object.entries(pages).flatMap(([page, scores]) =>
    AIMS.map(
      ([category, aim]): Measurement => ({
        what: `Lighthouse ${LIGHTHOUSE_VERSION} ${category} of ${page}, desktop, median of ${ROUNDS}`,
        unit: "%",
        value: scores[category],
        beside: { what: BASELINE.what, value: baseline[category] },
        aim: { text: `at least ${aim}`, met: scores[category] >= aim },
      }),
    ),
  );
}

async function typicalScores(url: string, cookie?: string): Promise<Scores> {
  const runs: Scores[] = [];
  for (let round = 0; round < ROUNDS; round++) runs.push(await runLighthouse(url, cookie));
  const median = (category: keyof Scores) =>
    percentile(
      runs.map((run) => run[category]),
      0.5,
    );
  return { performance: median("performance"), accessibility: median("accessibility") };
}
