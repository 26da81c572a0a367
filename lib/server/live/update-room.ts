import type { Draft } from "@/lib/design/draft";
import { patchBetween } from "@/lib/live/content-patch";
import { HEARTBEAT_MS } from "@/lib/live/live-message";
import { db } from "../database/client";
import { readRevision } from "../draft/read-draft";
import { shownName } from "../share/shown-name";
import { veiledFor } from "../share/veil";
import { type LoggedEvent, mayHear } from "./may-hear";
import { followsDraft, type Reader, type Room, tell } from "./room";

const CHANGES_ACCESS = /^(member\.(?!joined)|link\.revoked|design\.archived)/;

export interface News {
  /** The draft's revision, as it was before the events were read. */
  revision: number;
  events: readonly LoggedEvent[];
}

/** Tells a design's readers what is new, having first sent away those who may no longer hear it. */
export async function updateRoom(room: Room, { revision, events }: News): Promise<void> {
  const own = events.filter(({ designId }) => designId === room.designId);
  const hasAccessChanged = events.some(
    ({ action, designId }) =>
      CHANGES_ACCESS.test(action) && (designId === null || designId === room.designId),
  );
  const now = Date.now();
  const readers = [...room.readers];
  for (const reader of readers) {
    const isDue = now >= Math.min(reader.until, reader.checkedAt + HEARTBEAT_MS);
    if (hasAccessChanged || isDue) await recheck(room, reader);
  }

  const followers = readers.filter((reader) => room.readers.has(reader) && followsDraft(reader));
  await sendDraft(room, followers, revision);
  sendPeople(room);
  const changes = own.filter(({ action }) => action !== "draft.saved");
  for (const reader of readers) await sendChanges(reader, changes);
}

async function recheck(room: Room, reader: Reader): Promise<void> {
  const admitted = await reader.readmit();
  if (admitted.ok) {
    reader.checkedAt = Date.now();
    const name = shownName(admitted.value);
    room.havePeopleChanged ||= reader.person.name !== name;
    reader.person.name = name;
    tell([reader], { type: "heartbeat" });
    return;
  }
  // A busy database is no verdict on them. Their page connects again, and is asked afresh.
  if (admitted.error.code !== "unavailable") {
    tell([reader], { type: "cut-off", failure: admitted.error });
  }
  reader.close();
}

async function sendDraft(room: Room, readers: Reader[], revision: number): Promise<void> {
  if (readers.length === 0) return;
  const before = room.draft;
  const draft =
    before?.revision === revision
      ? before
      : await readRevision(db(), { id: room.designId }, revision);
  if (!draft) return;
  room.draft = draft;
  const guests = readers.filter(({ actor }) => actor.link);
  const members = readers.filter(({ actor }) => !actor.link);
  for (const alike of [guests, members]) tellDraft(alike, before, draft);
}

/** To readers who all see the same of a draft. */
function tellDraft(readers: Reader[], before: Room["draft"], draft: Draft): void {
  const actor = readers[0]?.actor;
  const newcomers = readers.filter(({ hasDraft }) => !hasDraft);
  if (!actor || (before === draft && newcomers.length === 0)) return;
  const { revision } = draft;
  const content = veiledFor(actor, draft.content);
  if (before && before !== draft) {
    const patch = patchBetween(veiledFor(actor, before.content), content);
    const current = readers.filter(({ hasDraft }) => hasDraft);
    tell(current, { type: "draft", revision, patch });
  }
  tell(newcomers, { type: "draft", revision, patch: { whole: content } });
  for (const reader of newcomers) reader.hasDraft = true;
}

function sendPeople(room: Room): void {
  if (!room.havePeopleChanged) return;
  room.havePeopleChanged = false;
  const readers = [...room.readers].filter(followsDraft);
  // Someone with two pages open is here once, in the one that they opened last.
  const people = new Map(readers.map(({ person }) => [person.id, person]));
  tell(readers, { type: "people", people: [...people.values()] });
}

async function sendChanges(reader: Reader, events: readonly LoggedEvent[]): Promise<void> {
  for (const event of events) {
    if (await mayHear(reader.actor, event)) return tell([reader], { type: "changed" });
  }
}
