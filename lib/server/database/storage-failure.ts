import { fail, type Result } from "@/lib/result";

const DAMAGE = /SQLITE_NOTADB|SQLITE_CORRUPT|image is malformed|file is not a database/;
const FULL = /SQLITE_FULL|ENOSPC|disk is full/;
const REFUSED = /SQLITE_IOERR|disk I\/O error|EDQUOT|EFBIG/;

const KNOWN_FAULTS = [
  {
    sign: FULL,
    message: "The disk that holds the studio is full.",
    remedy: "Free some space and try again.",
  },
  {
    sign: REFUSED,
    message: "The disk that holds the studio refused a write or a read.",
    remedy: "Check that it has room, within any quota, and is still attached. Then try again.",
  },
  {
    sign: /SQLITE_BUSY|database is locked|P1008|SocketTimeout|Unable to start a transaction/,
    message: "Another program is holding the studio's database locked.",
    remedy: "Close it or let it finish, then try again.",
  },
  {
    sign: DAMAGE,
    message: "The studio's database, muster.db, is damaged or is not a database.",
    remedy: "Run `muster restore` with a backup, or choose another data folder.",
  },
  {
    sign: /SQLITE_(CANTOPEN|READONLY)|readonly database|EACCES|EROFS|ENOTDIR|EEXIST/,
    message: "The studio's data folder cannot be written to.",
    remedy: "Check that it is a folder and that you may write there, or choose another.",
  },
  {
    sign: /Could not locate the bindings|NODE_MODULE_VERSION/,
    message: "SQLite's native module is missing, or was built for another version of Node.",
    remedy: 'Run "npm rebuild better-sqlite3".',
  },
];

export function storageFault(error: unknown): { message: string; remedy: string } | undefined {
  return KNOWN_FAULTS.find(({ sign }) => sign.test(textOf(error)));
}

/** Turns a fault of the disk or database into a failure. Anything else is a bug, and is rethrown. */
export function storageFailure(error: unknown): Result<never> {
  const fault = storageFault(error);
  if (!fault) throw error;
  return fail("unavailable", fault.message, fault.remedy);
}

export function isDamage(error: unknown): boolean {
  return DAMAGE.test(textOf(error));
}

/** SQLite reports a quota that is used up as a refusal. */
export function isOutOfRoom(error: unknown): boolean {
  return [FULL, REFUSED].some((sign) => sign.test(textOf(error)));
}

function textOf(error: unknown): string {
  return error instanceof Error ? `${"code" in error ? error.code : ""} ${error.message}` : "";
}
