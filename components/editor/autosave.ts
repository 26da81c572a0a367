import { dequal } from "dequal";
import type { Draft } from "@/lib/design/draft";
import type { Content } from "@/lib/formats/content";
import type { Merged } from "@/lib/release/merge-text";
import { describeFailure, type Failure, type Result } from "@/lib/result";
import type { Unsaved } from "./unsaved";
import type { UnsavedStore } from "./unsaved-store";

export interface Saved {
  revision: number;
  merged: Content | null;
  conflicted: boolean;
}

export interface AutosaveState {
  content: Content;
  status: "saved" | "saving" | "retrying" | "refused" | "signed-out";
  problem: string | null;
}

interface Connections {
  save(base: Draft, content: Content): Promise<Result<Saved>>;
  onSaved(saved: Saved): void;
  store: UnsavedStore;
}

/** What a page that edits brings along. It takes every format's parser, so the others go without. */
interface Editor {
  merge(base: Content, ours: Content, theirs: Content): Merged<Content>;
  /** False while others' text would disturb whoever is typing. `catchUp` then brings it later. */
  canShow(content: Content): boolean;
}

const NO_EDITOR: Editor = {
  merge: (base, latest, held) => ({ ours: latest, theirs: held, clean: dequal(base, held) }),
  canShow: () => true,
};

const TYPING_PAUSE_MS = 250;
export const LONGEST_WAIT_MS = 1_000;
const LONGEST_RETRY_MS = 8_000;

/**
 * One open draft and its way to the server. Every edit is first kept in the browser. A save with
 * no answer is sent again exactly as it was, since it may have landed; later edits wait behind it.
 */
export class Autosave {
  #state: AutosaveState;
  /** All that the content says beyond this has yet to be saved. */
  #base: Draft;
  /** The newest that the server is known to have. */
  #latest: Draft;
  #unanswered: Content | null = null;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #dueAt: number | null = null;
  #running: Promise<boolean> | null = null;
  #recovering: (() => Unsaved | null) | null = null;
  #editor = NO_EDITOR;
  readonly #listeners = new Set<() => void>();
  readonly #connections: Connections;

  constructor({ revision, content }: Draft, connections: Connections) {
    this.#state = { content, status: "saved", problem: null };
    this.#base = { revision, content };
    this.#latest = this.#base;
    this.#connections = connections;
  }

  getState = (): AutosaveState => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  attach(editor: Editor): void {
    this.#editor = editor;
  }

  edit = (change: (content: Content) => Content): void => {
    const content = change(this.#state.content);
    if (content === this.#state.content) return;
    this.#update(this.#failures > 0 ? { content } : { content, status: "saving", problem: null });
    this.#keep();
    if (this.#failures === 0) this.#saveSoon();
  };

  /** Takes in a newer revision from elsewhere. */
  receive({ revision, content }: Draft): void {
    if (revision <= this.#latest.revision) return;
    this.#latest = { revision, content };
    this.catchUp();
  }

  /** Merges the newest revision under the edits here. A clash is left for the next save to record. */
  catchUp = (): void => {
    const [base, latest] = [this.#base, this.#latest];
    if (this.#unanswered || base === latest || latest.revision < base.revision) return;
    const { ours, clean } = this.#editor.merge(base.content, latest.content, this.#state.content);
    const isNews = !dequal(ours, this.#state.content);
    if (!clean || (isNews && !this.#editor.canShow(ours))) return;
    this.#base = latest;
    if (isNews) this.#update({ content: ours });
    this.#keep();
  };

  /** Saves whatever earlier pages left unsaved. */
  async recover(): Promise<void> {
    this.#recovering = await this.#connections.store.leftBehind();
    await this.flush();
  }

  /** Saves now. True when everything has reached the server. */
  flush = async (): Promise<boolean> => {
    while (this.#isDirty() || this.#takeLeftBehind()) {
      if (!(await this.#save())) return false;
    }
    return true;
  };

  #isDirty(): boolean {
    return this.#unanswered !== null || !dequal(this.#state.content, this.#base.content);
  }

  /** One save at a time: a second caller waits for the one that is on its way. */
  #save(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#running ??= this.#send().finally(() => {
      this.#running = null;
    });
    return this.#running;
  }

  async #send(): Promise<boolean> {
    this.#dueAt = null;
    if (this.#isDirty()) {
      const sent = this.#unanswered ?? this.#state.content;
      this.#unanswered = sent;
      this.#keep();
      const result = await this.#connections.save(this.#base, sent).catch(() => null);
      if (!result) return this.#retryLater("The studio is not answering.");
      if (result.ok) this.#acknowledge(sent, result.value);
      else if (!this.#getsPast(sent, result.error)) return false;
    }
    const hasMore = this.#isDirty() || this.#takeLeftBehind();
    this.#update({ status: hasMore ? "saving" : "saved", problem: null });
    if (hasMore) this.#saveSoon();
    return true;
  }

  #acknowledge(sent: Content, saved: Saved): void {
    const { revision, merged } = saved;
    // Revisions run backwards when a backup has been put in the database's place.
    const isLatest = revision >= this.#latest.revision || revision < this.#base.revision;
    if (isLatest) this.#latest = { revision, content: merged ?? sent };
    this.#base = { revision, content: sent };
    this.#unanswered = null;
    this.#failures = 0;
    this.#keep();
    this.#connections.onSaved(saved);
    this.catchUp();
  }

  /** True if the fault was in text that has been edited since, which is worth another try. */
  #getsPast(sent: Content, failure: Failure): boolean {
    const problem = describeFailure(failure);
    if (failure.code === "unavailable") return this.#retryLater(problem);
    const isTextAtFault = failure.code === "invalid" || failure.code === "limit";
    // Any other refusal leaves open whether an earlier try landed, and typing on will not mend it.
    if (isTextAtFault) this.#unanswered = null;
    this.#failures = isTextAtFault ? 0 : 1;
    this.#keep();
    if (isTextAtFault && !dequal(sent, this.#state.content)) return true;
    clearTimeout(this.#timer);
    this.#update({ status: failure.code === "signed_out" ? "signed-out" : "refused", problem });
    return false;
  }

  #takeLeftBehind(): boolean {
    const unsaved = this.#recovering?.();
    if (!unsaved) return false;
    this.#base = unsaved.base;
    this.#unanswered = unsaved.unanswered ?? unsaved.content;
    this.#update({ content: unsaved.content, status: "saving" });
    return true;
  }

  #retryLater(problem: string): false {
    this.#saveIn(Math.min(LONGEST_RETRY_MS, 1_000 * 2 ** this.#failures++));
    this.#update({ status: "retrying", problem });
    return false;
  }

  /** At the next pause in the typing, or without one when the first unsent edit has waited enough. */
  #saveSoon(): void {
    this.#dueAt ??= Date.now() + LONGEST_WAIT_MS;
    this.#saveIn(Math.min(TYPING_PAUSE_MS, this.#dueAt - Date.now()));
  }

  #saveIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), Math.max(0, milliseconds));
  }

  #keep(): void {
    const unsaved = {
      base: this.#base,
      unanswered: this.#unanswered,
      content: this.#state.content,
    };
    this.#connections.store.keep(this.#isDirty() ? unsaved : null);
  }

  #update(change: Partial<AutosaveState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
