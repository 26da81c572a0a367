import http from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { LONGEST_WAIT_MS, type Saved } from "@/components/editor/autosave";
import type { Draft } from "@/lib/design/draft";
import { retype } from "@/lib/design/retype";
import { patchBetween } from "@/lib/live/content-patch";
import { draftAfter, type LiveMessage } from "@/lib/live/live-message";
import type { Result } from "@/lib/result";

const SAVES_IN_A_FIELD = 10;
const LAST_WORD_OF_A_LINE = /\bp(\d+)w(\d+)$/gm;

export const lineOf = (person: number): string => `Note from person ${person}, who says`;
export const wordOf = (person: number, count: number): string => `p${person}w${count}`;

/** What all the people of one run found. */
export interface Tally {
  /** When each word's save was sent. */
  sentAt: Map<string, number>;
  saveMs: number[];
  seenMs: number[];
  errors: number;
}

/** Someone who types on their own line without a pause, and so saves as often as an editor does. */
export class Person {
  words = 0;
  /** The draft as the stream has told it. */
  streamed: Draft | null = null;
  #acknowledged: Draft | null = null;
  #seat = "";
  readonly #seen = new Map<number, number>();
  readonly #agent = new http.Agent({ keepAlive: true });

  constructor(
    readonly number: number,
    readonly url: string,
    private readonly cookie: string,
    private readonly tally: Tally,
  ) {}

  /** Resolves once the draft has arrived. */
  async arrive(): Promise<void> {
    const stream = (await this.#request("GET", "events")).setEncoding("utf8");
    if (stream.statusCode !== 200) throw new Error(`A stream answered ${stream.statusCode}.`);
    let rest = "";
    stream.on("error", () => {});
    stream.on("data", (chunk: string) => {
      const frames = (rest + chunk).split("\n\n");
      rest = frames.pop() ?? "";
      for (const frame of frames) this.#hear(JSON.parse(frame.slice("data: ".length)));
    });
    while (!this.streamed) await sleep(20);
  }

  async type(until: number): Promise<void> {
    while (performance.now() < until) {
      const next = sleep(LONGEST_WAIT_MS);
      await this.#save().catch(() => this.tally.errors++);
      if ((this.words + this.number) % SAVES_IN_A_FIELD === 0) {
        const where = { label: `Field ${this.words}`, field: null };
        await this.call("POST", "events", { seat: this.#seat, where }).catch(
          () => this.tally.errors++,
        );
      }
      await next;
    }
  }

  leave(): void {
    this.#agent.destroy();
  }

  async call<Output>(method: string, endpoint: string, body?: object): Promise<Output> {
    const result = (await json(await this.#request(method, endpoint, body))) as Result<Output>;
    if (!result.ok) throw new Error(result.error.message);
    return result.value;
  }

  async #save(): Promise<void> {
    const isAhead = (this.#acknowledged?.revision ?? 0) > (this.streamed?.revision ?? 0);
    const base = isAhead ? this.#acknowledged : this.streamed;
    if (!base) throw new Error("There is no draft to edit.");
    const word = wordOf(this.number, ++this.words);
    const { text } = base.content.files[0];
    const end = text.indexOf("\n", text.indexOf(lineOf(this.number)));
    const content = retype(base.content, `${text.slice(0, end)} ${word}${text.slice(end)}`);

    const started = performance.now();
    this.tally.sentAt.set(word, started);
    const save = {
      baseRevision: base.revision,
      content,
      toBase: patchBetween(content, base.content),
    };
    const { revision, merged, conflicted } = await this.call<Saved>("PUT", "draft", save);
    this.tally.saveMs.push(performance.now() - started);
    this.#acknowledged = { revision, content: merged ?? content };
    if (conflicted) throw new Error("Edits to different lines clashed.");
  }

  #hear(message: LiveMessage): void {
    if (message.type === "hello") this.#seat = message.seat;
    if (message.type !== "draft") return;
    this.streamed = draftAfter(this.streamed, message);
    const edits = "edits" in message.patch ? message.patch.edits.flat() : [];
    for (const [, who, last] of edits.flatMap(({ text }) => [
      ...text.matchAll(LAST_WORD_OF_A_LINE),
    ])) {
      if (Number(who) !== this.number) this.#see(Number(who), Number(last));
    }
  }

  #see(person: number, last: number): void {
    for (let count = (this.#seen.get(person) ?? 0) + 1; count <= last; count++) {
      const sentAt = this.tally.sentAt.get(wordOf(person, count)) ?? Number.NaN;
      this.tally.seenMs.push(performance.now() - sentAt);
    }
    this.#seen.set(person, last);
  }

  #request(method: string, endpoint: string, body?: object): Promise<http.IncomingMessage> {
    const headers = { cookie: this.cookie, "content-type": "application/json" };
    return new Promise((resolve, reject) => {
      http
        .request(`${this.url}/${endpoint}`, { method, headers, agent: this.#agent }, resolve)
        .on("error", reject)
        .end(body && JSON.stringify(body));
    });
  }
}
