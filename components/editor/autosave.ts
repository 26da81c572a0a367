import { dequal } from "dequal";
import type { Content } from "@/lib/formats/content";
import { mergeContent } from "@/lib/release/merge-content";
import { describeFailure, type Result } from "@/lib/result";
import type { Unsaved, UnsavedStore } from "./unsaved-store";

export interface Saved {
  revision: number;
  merged: Content | null;
  conflicted: boolean;
}

export interface AutosaveState {
  content: Content;
  status: "saved" | "saving" | "retrying" | "refused";
  problem: string | null;
}

interface Connections {
  save(baseRevision: number, content: Content): Promise<Result<Saved>>;
  onSaved(saved: Saved): void;
  store: UnsavedStore;
}

const TYPING_PAUSE_MS = 600;
const LONGEST_RETRY_MS = 8_000;

/**
 * One open draft and its way to the server. Every edit is first kept in the browser. A save with
 * no answer is sent again exactly as it was, since it may have landed; later edits wait behind it.
 */
export class Autosave {
  #state: AutosaveState;
  #revision: number;
  #dirty = false;
  #unanswered: Content | null = null;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running: Promise<boolean> | null = null;
  #recovering: (() => Unsaved | null) | null = null;
  readonly #listeners = new Set<() => void>();
  readonly #connections: Connections;

  constructor(draft: { revision: number; content: Content }, connections: Connections) {
    this.#state = { content: draft.content, status: "saved", problem: null };
    this.#revision = draft.revision;
    this.#connections = connections;
  }

  getState = (): AutosaveState => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  edit = (change: (content: Content) => Content): void => {
    const content = change(this.#state.content);
    if (content === this.#state.content) return;
    this.#dirty = true;
    this.#update(this.#failures > 0 ? { content } : { content, status: "saving", problem: null });
    this.#keep();
    if (this.#failures === 0) this.#saveIn(TYPING_PAUSE_MS);
  };

  /** Shows a newer revision from elsewhere, unless there are edits here: saving merges those. */
  receive({ revision, content }: { revision: number; content: Content }): void {
    if (this.#dirty || revision <= this.#revision) return;
    this.#revision = revision;
    this.#update({ content });
  }

  /** Saves whatever earlier pages left unsaved. */
  async recover(): Promise<void> {
    this.#recovering = await this.#connections.store.leftBehind();
    await this.flush();
  }

  /** Saves now. True when everything has reached the server. */
  flush = async (): Promise<boolean> => {
    while (this.#dirty || this.#takeLeftBehind()) {
      if (!(await this.#save())) return false;
    }
    return true;
  };

  /** One save at a time: a second caller waits for the one that is on its way. */
  #save(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#running ??= this.#send().finally(() => {
      this.#running = null;
    });
    return this.#running;
  }

  async #send(): Promise<boolean> {
    const sent = this.#unanswered ?? this.#state.content;
    this.#unanswered = sent;
    this.#keep();
    const result = await this.#connections.save(this.#revision, sent).catch(() => null);
    if (!result) return this.#retryLater("The studio is not answering.");
    if (!result.ok && result.error.code === "unavailable") {
      return this.#retryLater(describeFailure(result.error));
    }
    this.#unanswered = null;
    this.#failures = 0;
    if (result.ok) {
      this.#acknowledge(sent, result.value);
    } else if (dequal(sent, this.#state.content)) {
      this.#keep();
      this.#update({ status: "refused", problem: describeFailure(result.error) });
      return false;
    }
    // An edit that was undone during the save has left its timer running, with nothing to send.
    clearTimeout(this.#timer);
    if (this.#dirty || this.#takeLeftBehind()) this.#saveIn(TYPING_PAUSE_MS);
    return true;
  }

  #acknowledge(sent: Content, saved: Saved): void {
    const { ours, clean } = mergeContent(sent, this.#state.content, saved.merged ?? sent);
    // Typing since then may clash with what was merged in. It then stays on its old base, so that
    // the next save makes the server record the conflict.
    if (clean) {
      this.#revision = saved.revision;
      this.#dirty = !dequal(ours, saved.merged ?? sent);
    }
    this.#update({
      content: clean && saved.merged ? ours : this.#state.content,
      status: this.#dirty ? "saving" : "saved",
      problem: null,
    });
    this.#keep();
    this.#connections.onSaved(saved);
  }

  #takeLeftBehind(): boolean {
    const unsaved = this.#recovering?.();
    if (!unsaved) return false;
    this.#revision = unsaved.baseRevision;
    this.#unanswered = unsaved.unanswered;
    this.#dirty = true;
    this.#update({ content: unsaved.content, status: "saving" });
    return true;
  }

  #retryLater(problem: string): false {
    this.#saveIn(Math.min(LONGEST_RETRY_MS, 1_000 * 2 ** this.#failures++));
    this.#update({ status: "retrying", problem });
    return false;
  }

  #saveIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), milliseconds);
  }

  #keep(): void {
    const { content } = this.#state;
    const unsaved = { baseRevision: this.#revision, unanswered: this.#unanswered, content };
    this.#connections.store.keep(this.#dirty ? unsaved : null);
  }

  #update(change: Partial<AutosaveState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
