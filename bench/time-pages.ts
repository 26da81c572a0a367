import { ARTEFACTS, pick, SUBJECTS } from "./generate-agents";
import { percentile } from "./measurement";

const WARM_UP = 10;
const LOADS = 60;
const SORTS = ["", "&sort=name", "&sort=findings", "&stage=ready"];
/** The last is in every agent. */
const WORDS = [...ARTEFACTS, "reviewer", "work"];

/** The address of each page's nth load. */
export const PAGES: { what: string; at: (load: number) => string }[] = [
  { what: "The dashboard", at: () => "/" },
  { what: "The library", at: (load) => `/agents?page=${1 + (load % 9)}${pick(SORTS, load)}` },
  {
    what: "A search",
    at: (load) => `/agents?q=${load % 5 < 2 ? `${pick(SUBJECTS, load)}+` : ""}${pick(WORDS, load)}`,
  },
];

/** The p95 of each, to the last byte of its HTML. A save makes the server forget what it remembers. */
export async function timePages(
  url: string,
  { isWrittenTo }: { isWrittenTo: boolean },
): Promise<number[]> {
  const figures: number[] = [];
  for (const { at } of PAGES) {
    const times: number[] = [];
    for (let load = 0; load < WARM_UP + LOADS; load++) {
      if (isWrittenTo) await save(url);
      const started = performance.now();
      const response = await fetch(url + at(load));
      const html = await response.text();
      times.push(performance.now() - started);
      if (!html.includes('href="/agents/')) throw new Error(`${at(load)} lists no agent.`);
    }
    figures.push(percentile(times.slice(WARM_UP), 0.95));
  }
  return figures;
}

async function save(url: string): Promise<void> {
  const address = `${url}/api/designs/billing-queues-builder/draft`;
  const { revision, content } = (await (await fetch(address)).json()).value;
  content.files[0].text += `- Note ${revision}.\n`;
  const body = JSON.stringify({ baseRevision: revision, content });
  const saved = await fetch(address, {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body,
  });
  if (!saved.ok) throw new Error(`A save answered ${saved.status}: ${await saved.text()}`);
}
