import { dequal } from "dequal";
import type { Draft } from "@/lib/design/draft";
import { draftAfter, HEARTBEAT_MS, type LiveMessage, type Person } from "@/lib/live/live-message";
import type { Where } from "@/lib/live/where";
import type { Failure } from "@/lib/result";
import { callRoute } from "./call-route";

const LONGEST_RETRY_MS = 8_000;
const NOWHERE: Where = { label: "", field: null };

export interface Listener {
  /** Anything may have happened since the last time, or since the page was rendered. */
  onOpen(isFirst: boolean): void;
  onDraft(draft: Draft): void;
  onChanged(): void;
  onPeople(others: Person[]): void;
  onCutOff(failure: Failure): void;
}

/** One page's stream, which it opens again whenever it breaks or falls silent. */
export class Connection {
  #source: EventSource | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isWanted = false;
  #isRefused = false;
  #hasOpened = false;
  #failures = 0;
  #me: { seat: string; you: string } | null = null;
  #draft: Draft | null = null;
  #where = NOWHERE;

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
  ) {}

  want = (isWanted: boolean): void => {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    if (isWanted) this.open();
    else this.#close();
  };

  /** Connects now, unless there is a stream already or no call for one. */
  open = (): void => {
    if (!this.#isWanted || this.#isRefused || this.#source) return;
    this.#source = new EventSource(this.url);
    this.#source.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#source.onerror = this.#recover;
    this.#expectHeartbeat();
  };

  /** After the network has changed, a stream may be dead and not know it. */
  reopen = (): void => {
    this.#close();
    this.open();
  };

  move(where: Where): void {
    if (dequal(where, this.#where)) return;
    this.#where = where;
    if (this.#me) void this.#sayWhere();
  }

  #hear(message: LiveMessage): void {
    this.#expectHeartbeat();
    if (message.type === "hello") {
      this.#me = message;
      this.#failures = 0;
      void this.#sayWhere();
      this.listener.onOpen(!this.#hasOpened);
      this.#hasOpened = true;
    } else if (message.type === "draft") {
      this.#draft = draftAfter(this.#draft, message);
      this.listener.onDraft(this.#draft);
    } else if (message.type === "people") {
      this.listener.onPeople(message.people.filter(({ id }) => id !== this.#me?.you));
    } else if (message.type === "changed") {
      this.listener.onChanged();
    } else if (message.type === "cut-off") {
      this.#cutOff(message.failure);
    }
  }

  #recover = async (): Promise<void> => {
    // An EventSource does not tell why it was turned away, but a plain request does.
    const wasTurnedAway = this.#source?.readyState === EventSource.CLOSED;
    this.#close();
    const answer = wasTurnedAway ? await this.#sayWhere() : null;
    if (this.#source || !this.#isWanted) return;
    if (answer && !answer.ok && answer.error.code !== "unavailable") {
      this.#cutOff(answer.error);
    } else {
      const wait = Math.min(LONGEST_RETRY_MS, 500 * 2 ** this.#failures++);
      this.#timer = setTimeout(this.open, wait * (0.5 + Math.random() / 2));
    }
  };

  #cutOff(failure: Failure): void {
    this.#close();
    // A member can sign in again in another tab, but a dead link stays dead.
    this.#isRefused = this.url.startsWith("/s/");
    this.listener.onCutOff(failure);
  }

  #sayWhere() {
    const body = { seat: this.#me?.seat ?? "", where: this.#where };
    return callRoute(this.url, "POST", body).catch(() => null);
  }

  #expectHeartbeat(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#recover, 2.5 * HEARTBEAT_MS);
  }

  #close(): void {
    clearTimeout(this.#timer);
    this.#source?.close();
    this.#source = null;
    this.#me = null;
    this.listener.onPeople([]);
  }
}
