import { LENSES } from "../crafts/lenses";
import { tradeOf } from "../crafts/trades";
import { type Seat, workersOf } from "../seat";
import type { Voice } from "../voice";

/** Gives what is known of this kind of process to those who can use it. */
export function teachTrade(
  seats: readonly Seat[],
  process: string,
  { say, language }: Voice,
): void {
  const trade = tradeOf(process)?.[language];
  const workers = workersOf(seats).filter(({ member }) => member.prompt === "");
  const judge =
    workers.find(({ crafts }) =>
      crafts.some(({ id }) => ["verify", "assess", "decide", "review"].includes(id)),
    ) ?? workers[0];
  if (!trade || !judge) return;
  const doer = workers.find(({ crafts }) =>
    crafts.some(({ commits, id }) => commits || id === "calculate"),
  );
  for (const seat of new Set([judge, doer])) seat?.notes.expertise.push(trade.knows);
  judge.notes.rules.unshift(say(`Make sure that ${trade.holds}.`, `确认${trade.holds}。`));
  workers[0]?.notes.edgeCases.push(trade.edgeCase);
}

/** Tells each member that judges what to look for. No two get the same. */
export function giveLenses(seats: readonly Seat[], { subject }: Voice): void {
  for (const seat of seats) {
    if (!seat.crafts.some(({ id }) => ["verify", "review", "assess"].includes(id))) continue;
    // Every step of invoice handling mentions the invoice, which says nothing of what is checked.
    const words = seat.words.replaceAll(subject.item, "");
    seat.lens = LENSES.find(
      (lens) => lens.cue.test(words) && seats.every((other) => other.lens !== lens),
    );
  }
}
