import type { Notebook } from "../notebook";
import { sharedTerms } from "../read/clauses";
import type { System, SystemKind } from "../read/read-systems";
import { isAlwaysNeeded, speaksOf } from "../read/system-topics";
import { coordinatorOf, type Seat, workersOf } from "../seat";

/** Escalations reach these by themselves. */
export const CHANNEL = /^(?:slack|pagerduty)$/;
/** Too much to give a member on a guess. */
const POWERFUL = ["payments", "identity", "publishing", "code", "signing"];
const RECORDS = ["accounts", "shop", "crm", "database", "sheet", "tables", "people", "unknown"];
/** What these hold is the whole of some jobs, so speaking of it is enough. */
const SINGLE_PURPOSE = ["shipping", "phone"];
const KEEPS_TICKETS =
  /\b(?:clos|updat|resolv|reopen)\w* (?:\w+ ){0,2}(?:ticket|case)|(?:关闭|更新)工单/i;
const ANSWERS = /\b(?:answer|repl(?:y|ies)|respond|writes? back)|回复|答复|解答/i;
const EXPLAINS = /\b(?:how-to|how to|questions?\b)|咨询|问题/i;
const JUDGES_WORDING =
  /\b(?:tone|wording|spelling|grammar|typos?|style|proofread\w*|mood)\b|语气|措辞|错别字|文风/i;

/** The members whose work calls for the system. Nobody gets it only because it was listed. */
export function usersOf(
  seats: readonly Seat[],
  system: System,
  subject: Notebook["subject"],
): Seat[] {
  const { slug, kind, words } = system;
  const workers = workersOf(seats);
  const named = workers.filter((seat) => isNamed(seat, system));
  if (named.length === 0 && CHANNEL.test(slug)) return [];
  const process = `${subject.name} ${subject.item}`;
  const able = workers
    .filter((seat) => rankOf(seat, kind) >= 0 && mayNeed(seat, kind, process))
    .toSorted((a, b) => rankOf(a, kind) - rankOf(b, kind));
  const concerned = able.filter((seat) => isConcerned(seat, kind));
  const suited = concerned.length > 0 ? concerned : able;
  const ignoring = `${subject.item} ${subject.party} system 系统`;
  const described = workers.filter((seat) => sharedTerms(words, seat.words, ignoring) > 0);
  const others =
    kind.id === "payments" ? suited : [...described.slice(0, 2), ...suited.slice(0, 2)];
  const isSettled = POWERFUL.includes(kind.id) && named.some((seat) => suited.includes(seat));
  const found =
    named.length > 0 && !RECORDS.includes(kind.id)
      ? [...named, ...(isSettled ? [] : suited.slice(0, 1))]
      : [...named, ...others];
  found.push(...workers.filter((seat) => worksIn(seat, kind) || checksIn(seat, kind, process)));
  // Work that comes in through a helpdesk is read there.
  if (kind.id === "helpdesk") found.push(...workers.slice(0, 1));
  // Whoever checks the whole team's work sees the records that it was done in.
  if (found.length > 0 && RECORDS.includes(kind.id))
    found.push(...workers.filter(({ crafts }) => crafts[0]?.id === "assure"));
  if (found.length > 0) return seats.filter((seat) => found.includes(seat));
  if (kind.id === "chat") return seats.filter((seat) => seat === coordinatorOf(seats));
  return workers.length === 1 && !POWERFUL.includes(kind.id) ? workers : [];
}

/** Whether one member's work calls for the system, whoever else has it. */
export function callsFor(seat: Seat, system: System, process: string): boolean {
  const { kind } = system;
  return (
    isNamed(seat, system) ||
    (rankOf(seat, kind) >= 0 && mayNeed(seat, kind, process)) ||
    worksIn(seat, kind) ||
    checksIn(seat, kind, process)
  );
}

function isNamed({ words }: Seat, { name }: System): boolean {
  return words.toLowerCase().includes(name.toLowerCase());
}

function rankOf({ crafts }: Seat, kind: SystemKind): number {
  const ids = crafts.map(({ id }) => id);
  return kind.crafts.findIndex((id) => ids.includes(id));
}

/** Its own work is about what the system holds. */
function isConcerned({ words, crafts }: Seat, kind: SystemKind): boolean {
  return speaksOf(words, kind) === true || crafts.some(({ id }) => isAlwaysNeeded(id, kind));
}

/** Its work, or the whole process, is about what the system holds. Wording and faults are judged without records. */
function mayNeed(seat: Seat, kind: SystemKind, process: string): boolean {
  if (isConcerned(seat, kind)) return true;
  const needsNoRecords = seat.crafts[0]?.id === "test" || JUDGES_WORDING.test(seat.words);
  if (needsNoRecords && RECORDS.includes(kind.id)) return false;
  return speaksOf(process, kind) !== false;
}

function worksIn({ words }: Seat, kind: SystemKind): boolean {
  if (kind.id === "helpdesk") return KEEPS_TICKETS.test(words);
  if (kind.id === "wiki") return ANSWERS.test(words) && EXPLAINS.test(words);
  return SINGLE_PURPOSE.includes(kind.id) && speaksOf(words, kind) === true;
}

/** Whoever checks the work must see its records, but never needs to move money. */
function checksIn(seat: Seat, kind: SystemKind, process: string): boolean {
  const isChecker = seat.member.roleType === "validator";
  return isChecker && RECORDS.includes(kind.id) && mayNeed(seat, kind, process);
}
