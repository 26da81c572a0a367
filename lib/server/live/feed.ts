import { setTimeout as sleep } from "node:timers/promises";
import { db } from "../database/client";
import { commits } from "../database/commits";
import type { Reader, Room } from "./room";
import { updateRoom } from "./update-room";

/** Other processes, such as the command line, commit without a word. */
const POLL_MS = 1_000;
/** The saves of a busy moment go out as one message. */
const ROUND_GAP_MS = 50;

/** Reads what is new once for all open pages, and runs only while there are any. */
class Feed {
  readonly rooms = new Map<string, Room>();
  #lastEvent = 0;
  #poll: ReturnType<typeof setInterval> | undefined;
  #isAwake = false;
  #isWanted = false;

  /** The reader was admitted after `lastEvent`, so nothing that concerns them is passed over. */
  enter(designId: string, reader: Reader, lastEvent: number): void {
    if (this.rooms.size === 0) {
      this.#lastEvent = lastEvent;
      this.#poll = setInterval(this.wake, POLL_MS).unref();
      commits().addEventListener("commit", this.wake);
    }
    if (lastEvent < this.#lastEvent) reader.checkedAt = 0;
    const room = this.rooms.get(designId) ?? emptyRoom(designId);
    this.rooms.set(designId, room);
    room.readers.add(reader);
    room.havePeopleChanged = true;
    this.wake();
  }

  leave(designId: string, reader: Reader): void {
    const room = this.rooms.get(designId);
    if (!room?.readers.delete(reader)) return;
    room.havePeopleChanged = true;
    if (room.readers.size === 0) this.rooms.delete(designId);
    if (this.rooms.size > 0) {
      this.wake();
    } else {
      clearInterval(this.#poll);
      commits().removeEventListener("commit", this.wake);
    }
  }

  wake = (): void => {
    this.#isWanted = true;
    if (!this.#isAwake) void this.#run();
  };

  async #run(): Promise<void> {
    this.#isAwake = true;
    while (this.#isWanted && this.rooms.size > 0) {
      this.#isWanted = false;
      await this.#round().catch((error) => {
        if (this.rooms.size > 0) console.error(error);
        this.#sendAllAway();
      });
      await sleep(ROUND_GAP_MS);
    }
    this.#isAwake = false;
  }

  /** Revisions are read before events, so no text goes out that was saved after a revocation. */
  async #round(): Promise<void> {
    const drafts = await db().draft.findMany({
      where: { designId: { in: [...this.rooms.keys()] } },
      select: { designId: true, revision: true },
    });
    const events = await db().auditEvent.findMany({
      where: { id: { gt: this.#lastEvent } },
      orderBy: { id: "asc" },
      select: { id: true, action: true, designId: true, detail: true },
    });
    this.#lastEvent = events.at(-1)?.id ?? this.#lastEvent;
    if (events.some(({ action }) => action === "studio.restored")) return this.#sendAllAway();
    const revisions = new Map(drafts.map(({ designId, revision }) => [designId, revision]));
    for (const room of [...this.rooms.values()]) {
      await updateRoom(room, { revision: revisions.get(room.designId) ?? 0, events });
    }
  }

  /** For when what they hold may be wrong. Their pages connect again and start afresh. */
  #sendAllAway(): void {
    for (const { readers } of this.rooms.values()) for (const reader of readers) reader.close();
  }
}

function emptyRoom(designId: string): Room {
  return { designId, readers: new Set(), draft: null, havePeopleChanged: false };
}

declare global {
  // Next loads this module once for each bundle, and all of them must see the same people.
  var musterFeed: Feed | undefined;
}

export function feed(): Feed {
  globalThis.musterFeed ??= new Feed();
  return globalThis.musterFeed;
}
