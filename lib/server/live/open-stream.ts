import { randomUUID } from "node:crypto";
import { ok, type Result } from "@/lib/result";
import { type Actor, NOBODY } from "../actor/actor";
import { db } from "../database/client";
import { storageFailure } from "../database/storage-failure";
import { shownName } from "../share/shown-name";
import { admitReader } from "./admit-reader";
import { feed } from "./feed";
import { type Reader, tell } from "./room";

/** A page that falls this far behind is dropped, and starts afresh if it is still there. */
const MOST_UNREAD_BYTES = 16 * 1024 * 1024;

interface Request {
  slug: string;
  /** Asked at the start, at every heartbeat, and whenever someone's access changes. */
  whoIsThis(): Promise<Result<Actor>>;
  signal: AbortSignal;
}

/** A design's changes as server-sent events, for as long as the reader may read it. */
export function openStream(request: Request): Promise<Result<ReadableStream<Uint8Array>>> {
  return open(request).catch(storageFailure);
}

async function open({ slug, whoIsThis, signal }: Request): Promise<Result<ReadableStream>> {
  async function admit() {
    const actor = await whoIsThis();
    if (!actor.ok) return actor;
    const admitted = await admitReader(actor.value, { slug });
    return admitted.ok ? ok({ ...admitted.value, actor: actor.value }) : admitted;
  }

  const { _max: last } = await db().auditEvent.aggregate({ _max: { id: true } });
  const admitted = await admit();
  if (!admitted.ok) return admitted;
  const { actor, designId, until } = admitted.value;

  let isOpen = true;
  let controller: ReadableStreamDefaultController<Uint8Array>;
  const reader: Reader = {
    seat: randomUUID(),
    actor,
    person: {
      // Guests who have given no name are all the same actor.
      id: actor.id === NOBODY.id ? randomUUID() : actor.id,
      name: shownName(actor),
      where: { label: "", field: null },
    },
    until: until?.getTime() ?? Number.POSITIVE_INFINITY,
    checkedAt: Date.now(),
    hasDraft: false,
    async readmit() {
      const again = await admit();
      return again.ok ? ok(again.value.actor) : again;
    },
    send(frame) {
      if (!isOpen) return;
      if ((controller.desiredSize ?? 0) > 0) controller.enqueue(frame);
      else reader.close();
    },
    close() {
      if (isOpen) controller.close();
      leave();
    },
  };
  function leave(): void {
    isOpen = false;
    signal.removeEventListener("abort", reader.close);
    feed().leave(designId, reader);
  }

  const stream = new ReadableStream<Uint8Array>(
    {
      start(started) {
        controller = started;
      },
      cancel: leave,
    },
    { highWaterMark: MOST_UNREAD_BYTES, size: (frame) => frame.byteLength },
  );
  tell([reader], { type: "hello", seat: reader.seat, you: reader.person.id });
  feed().enter(designId, reader, last.id ?? 0);
  if (signal.aborted) reader.close();
  else signal.addEventListener("abort", reader.close);
  return ok(stream);
}
