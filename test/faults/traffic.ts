import type { Draft } from "@/lib/design/draft";

/** Every write that the server has said is done. */
export interface Acknowledged {
  saves: { slug: string; line: string }[];
  imports: { jobId: string; slugs: string[] }[];
  evaluations: { slug: string; version: number }[];
  releases: { slug: string; version: number }[];
}

export const WRITTEN_TO = ["tides", "winds", "charts", "berths"] as const;
const FILES_AN_IMPORT = 30;

export function agentNamed(name: string): { path: string; text: string } {
  const head = `name: ${name}\ndescription: Plans ${name}. Use when a crew asks about ${name}.`;
  return { path: `crew/${name}.md`, text: `---\n${head}\ntools: Read\n---\n\nYou plan ${name}.\n` };
}

/** An answer that arrived whole and was a refusal. A kill cannot explain that. */
export class Refusal extends Error {}

/** Saves, imports, evaluates and publishes at once, on whichever server it is pointed at. */
export class Traffic {
  readonly acknowledged: Acknowledged = { saves: [], imports: [], evaluations: [], releases: [] };
  #serial = 0;
  #url = "";

  /** Each is one turn of one writer. */
  writersAt(url: string): (() => Promise<void>)[] {
    this.#url = url;
    return [
      () => this.#save("tides"),
      () => this.#save("winds"),
      () => this.#release("charts"),
      () => this.#release("berths"),
      () => this.#import(),
    ];
  }

  async #save(slug: string): Promise<void> {
    const address = `/api/designs/${slug}/draft`;
    const { value } = await this.#call<{ value: Draft }>("GET", address);
    const [file] = value.content.files;
    const line = `Remember note ${++this.#serial}.\n`;
    const content = { ...value.content, files: [{ ...file, text: file.text + line }] };
    await this.#call("PUT", address, { baseRevision: value.revision, content });
    this.acknowledged.saves.push({ slug, line });
  }

  async #release(slug: string): Promise<void> {
    await this.#save(slug);
    const address = `/api/v1/designs/${slug}`;
    const { version } = await this.#call<{ version: number }>("POST", `${address}/evaluate`);
    this.acknowledged.evaluations.push({ slug, version });
    await this.#call("POST", `${address}/publish`, { version });
    this.acknowledged.releases.push({ slug, version });
  }

  /** Acknowledged once it is queued, so a kill must not stop it from finishing. */
  async #import(): Promise<void> {
    const slugs = Array.from({ length: FILES_AN_IMPORT }, () => `dock-${++this.#serial}`);
    const body = { files: slugs.map(agentNamed) };
    const { job } = await this.#call<{ job: { id: string } }>(
      "POST",
      "/api/v1/import?wait=0",
      body,
    );
    this.acknowledged.imports.push({ jobId: job.id, slugs });
    await this.#call("GET", `/api/v1/jobs/${job.id}?wait=60`);
  }

  async #call<Reply>(method: string, address: string, body?: object): Promise<Reply> {
    const sent = body && {
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    const response = await fetch(this.#url + address, { method, ...sent });
    const text = await response.text();
    if (!response.ok) throw new Refusal(`${method} ${address}: ${response.status} ${text}`);
    return JSON.parse(text);
  }
}
