import type { Draft } from "@/lib/design/draft";
import type { LiveMessage, Person } from "@/lib/live/live-message";
import type { Result } from "@/lib/result";
import type { Actor } from "../actor/actor";

/** One open page. */
export interface Reader {
  /** Known only to that page, which gives it when it says where its cursor is. */
  seat: string;
  actor: Actor;
  person: Person;
  /** When their link expires. */
  until: number;
  /** When they were last found to be allowed here. */
  checkedAt: number;
  hasDraft: boolean;
  /** Asks again who they are, and whether they may read this design. */
  readmit(): Promise<Result<Actor>>;
  send(frame: Uint8Array): void;
  close(): void;
}

/** A design that is open somewhere. */
export interface Room {
  designId: string;
  readers: Set<Reader>;
  /** What its readers were last sent. */
  draft: Draft | null;
  havePeopleChanged: boolean;
}

/** Encodes the message once, however many hear it. */
export function tell(readers: readonly Reader[], message: LiveMessage): void {
  if (readers.length === 0) return;
  const frame = Buffer.from(`data: ${JSON.stringify(message)}\n\n`);
  for (const reader of readers) reader.send(frame);
}

/** A link to a fixed version opens neither the draft nor who is working on it. */
export function followsDraft({ actor }: Reader): boolean {
  return (actor.link?.version ?? null) === null;
}
