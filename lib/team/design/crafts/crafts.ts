import { analyse } from "./analyse";
import { assess } from "./assess";
import { assure } from "./assure";
import { calculate } from "./calculate";
import { chase } from "./chase";
import type { Craft } from "./craft";
import { decide } from "./decide";
import { fieldwork } from "./fieldwork";
import { fix } from "./fix";
import { general } from "./general";
import { inspect } from "./inspect";
import { intake } from "./intake";
import { meet } from "./meet";
import { monitor } from "./monitor";
import { notify } from "./notify";
import { pay } from "./pay";
import { provision } from "./provision";
import { publish } from "./publish";
import { purchase } from "./purchase";
import { record } from "./record";
import { research } from "./research";
import { review } from "./review";
import { schedule } from "./schedule";
import { ship } from "./ship";
import { translate } from "./translate";
import { triage } from "./triage";
import { tryOut } from "./try-out";
import { verify } from "./verify";
import { write } from "./write";

const CRAFTS: readonly Craft[] = [
  intake,
  triage,
  verify,
  inspect,
  assure,
  assess,
  decide,
  calculate,
  pay,
  notify,
  write,
  translate,
  review,
  tryOut,
  schedule,
  research,
  analyse,
  record,
  fix,
  ship,
  publish,
  purchase,
  provision,
  meet,
  fieldwork,
  chase,
  monitor,
];

const CUES = CRAFTS.map((craft) => ({
  craft,
  cue: new RegExp(`\\b(?:${craft.en.cues})|${craft.zh.cues}`, "gi"),
}));
const JOINT = /[,;&/，；、]|\b(?:and|then|or)\b|并且?|然后|(?<![售最])后(?!台)/i;
/** Looking for these means going through the team's own records, which is no work for the web. */
const OWN_RECORDS =
  /\b(?:duplicates?|already (?:been )?(?:paid|sent|seen|booked|recorded|claimed)|we(?: have|['’]ve) already|our (?:own )?(?:records|books|ledger|files)|errors|mistakes|discrepanc|mismatch)|重复/i;
const MAX_CRAFTS = 3;

/** The kinds of work that the words describe, the weightiest first. Failing that, the role's. */
export function craftsOf(does: string, role = ""): Craft[] {
  const phrases = does.split(JOINT).map((phrase) => phrase.trim());
  // After "and", a cue that does not open the phrase is a noun: "the order and the test results".
  const named = phrases.flatMap((phrase, at) => craftIn(phrase, at > 0 && isVerbFirst(phrase)));
  const byRole = craftIn(role, false);
  const isCheck = OWN_RECORDS.test(does) || byRole.includes(verify);
  const looksInward = isCheck && !/\b(?:research|web|online|internet|sources)|网上/i.test(does);
  const found = (named.length > 0 ? named : byRole).map((craft) =>
    craft === research && looksInward ? verify : craft,
  );
  const weight = ({ commits, id }: Craft): number =>
    commits ? 2 : Number(!["intake", "record", "notify"].includes(id));
  const crafts = [...new Set(found)].toSorted((a, b) => weight(b) - weight(a));
  return crafts.length > 0 ? crafts.slice(0, MAX_CRAFTS) : [general];
}

/** Whether the phrase opens with the verb of some kind of work. */
export function opensWithWork(phrase: string): boolean {
  return craftIn(phrase, true).length > 0;
}

function isVerbFirst(phrase: string): boolean {
  return !/\p{sc=Han}/u.test(phrase);
}

/** The earliest cue wins, and of those the longest: "issues the refund" is no mere sending. */
function craftIn(phrase: string, mustOpen: boolean): Craft[] {
  const text = `${phrase.replace(/^(?:\w+ly|also|then) (?=\w)/i, "")} `;
  return CUES.flatMap(({ craft, cue }) =>
    [...text.matchAll(cue)].slice(0, 1).map((match) => ({ craft, match })),
  )
    .filter(({ match }) => !mustOpen || match.index === 0)
    .toSorted((a, b) => a.match.index - b.match.index || b.match[0].length - a.match[0].length)
    .slice(0, 1)
    .map(({ craft }) => craft);
}
