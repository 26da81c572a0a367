import { connection, db } from "./client";

const MOST_KEPT = 50;

/**
 * Remembers what `read` answers until anyone writes to the database. It is for reads that walk the
 * whole studio, outside a transaction, and whose answer is the same for everyone.
 */
export function whileUnchanged<Input extends unknown[], Output>(
  read: (...input: Input) => Promise<Output>,
): (...input: Input) => Promise<Output> {
  // By connection, since each counts changes from its own beginning.
  const memories = new WeakMap<object, { stamp: string; answers: Map<string, Output> }>();
  return async (...input) => {
    const stamp = await readStamp();
    const known = memories.get(connection());
    const isUsable = known?.stamp === stamp && known.answers.size < MOST_KEPT;
    const answers = isUsable ? known.answers : new Map<string, Output>();
    memories.set(connection(), { stamp, answers });
    const key = JSON.stringify(input);
    const answer = answers.get(key) ?? (await read(...input));
    answers.set(key, answer);
    return answer;
  };
}

/** The first number moves with this connection's writes, and the second with any other's. */
async function readStamp(): Promise<string> {
  const [row] = await db().$queryRaw<{ stamp: string }[]>`
    SELECT total_changes() || ' ' || data_version AS stamp FROM pragma_data_version`;
  return row?.stamp ?? "";
}
