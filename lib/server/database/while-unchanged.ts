import { connection, db } from "./client";

const MOST_KEPT = 50;

/**
 * Remembers what `read` answers until anyone writes to the database. It is for reads that walk the
 * whole studio, outside a transaction, and whose answer is the same for everyone.
 */
export const whileUnchanged = rememberingBy(async () => {
  // The first number moves with this connection's writes, and the second with any other's.
  const [row] = await db().$queryRaw<{ stamp: string }[]>`
    SELECT total_changes() || ' ' || data_version AS stamp FROM pragma_data_version`;
  return row?.stamp;
});

/** The same, until the log tells of something other than a draft's save. */
export const untilMoreThanSaves = rememberingBy(async () => {
  const last = await db().auditEvent.findFirst({
    where: { action: { not: "draft.saved" } },
    orderBy: { id: "desc" },
    select: { id: true },
  });
  return last?.id;
});

function rememberingBy<Stamp>(readStamp: () => Promise<Stamp>) {
  return <Input extends unknown[], Output>(read: (...input: Input) => Promise<Output>) => {
    // By connection, since each counts changes from its own beginning.
    const memories = new WeakMap<object, { stamp: Stamp; answers: Map<string, Output> }>();
    return async (...input: Input): Promise<Output> => {
      const stamp = await readStamp();
      const known = memories.get(connection());
      const isUsable = known && known.stamp === stamp && known.answers.size < MOST_KEPT;
      const answers = isUsable ? known.answers : new Map<string, Output>();
      memories.set(connection(), { stamp, answers });
      const key = JSON.stringify(input);
      const answer = answers.get(key) ?? (await read(...input));
      answers.set(key, answer);
      return answer;
    };
  };
}
