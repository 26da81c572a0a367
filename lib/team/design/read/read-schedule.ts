import { NUMBER, readNumber } from "./read-number";

const DAYS = ["sun", "mon", "tues", "wednes", "thurs", "fri", "satur"];
const RECURS =
  /\b(?:daily|nightly|weekly|monthly|quarterly|hourly|weekdays|month[ -]end|end of (?:the |each |every )?month|(?:every|each|once an?) (?:(?:week|working |business )?day|morning|evening|night|week|month|quarter|hour|\w+day)|(?:first|last|\d+(?:st|nd|rd|th)) (?:\w+ ){0,2}of (?:the|each|every) month|(?:mon|tues|wednes|thurs|fri|satur|sun)day(?:s| (?:morning|afternoon|evening|night)s?))\b|每个?(?:天|日|晚|周|星期|月|季度|小时|工作日)|月[底末初]/i;
const INTERVAL = new RegExp(`(?:every |每隔?)\\s?(${NUMBER})\\s?(min|hour|分钟|个?小时)`, "i");
const CLOCK = new RegExp(
  `(?:\\bat |\\bby )(\\d{1,2})(?:[:.](\\d\\d))?|(\\d{1,2})[:：](\\d\\d)|(\\d{1,2}) ?[ap]m|(${NUMBER})\\s?点(半)?`,
  "i",
);
const START_OF_DAY = 9;

/** A cron line for "daily at 9", "every Friday at 4pm" or "每周一上午十点". */
export function readSchedule(text: string): string | null {
  const [, count, unit = ""] = INTERVAL.exec(text) ?? [];
  if (count !== undefined) {
    const step = Math.max(1, Math.round(readNumber(count)));
    if (/min|分/i.test(unit)) return step < 60 ? `*/${step} * * * *` : "0 * * * *";
    return step < 24 ? `0 */${step} * * *` : `0 ${START_OF_DAY} * * *`;
  }
  if (!RECURS.test(text)) return null;
  if (/hourly|(?:every|each|an) hour|每个?小时/i.test(text)) return "0 * * * *";
  return `${timeOf(text)} ${datesOf(text)}`;
}

function timeOf(text: string): string {
  const [, ...groups] = CLOCK.exec(text) ?? [];
  const [hours, minutes = "0"] = groups.filter(Boolean);
  const isLate = /\d ?pm|afternoon|evening|night|下午|晚/i.test(text);
  if (hours === undefined)
    return `0 ${/noon\b/i.test(text) && !isLate ? 12 : isLate ? 18 : START_OF_DAY}`;
  const stated = Math.floor(readNumber(hours));
  const hour = /12 ?am/i.test(text)
    ? 0
    : stated + (isLate && stated < 12 && !/\d ?am/i.test(text) ? 12 : 0);
  return `${minutes === "半" ? 30 : Number(minutes) % 60} ${hour % 24}`;
}

function datesOf(text: string): string {
  if (/quarter|季度/i.test(text)) return "1 1,4,7,10 *";
  if (/month|月/i.test(text)) {
    const day = Number(/(\d{1,2})\s?(?:st|nd|rd|th|[号日])/.exec(text)?.[1] ?? 0);
    // Cron cannot say "the last day", and every month has a 28th.
    return `${Math.min(day || (/end|last|[底末]/i.test(text) ? 28 : 1), 28)} * *`;
  }
  if (/weekday|working day|business day|工作日/i.test(text)) return "* * 1-5";
  const days = DAYS.flatMap((day, index) =>
    new RegExp(`\\b${day}day|(?:周|星期)${"日一二三四五六"[index]}`, "i").test(text) ? [index] : [],
  );
  if (days.length > 0) return `* * ${days.join(",")}`;
  return /week|周|星期/i.test(text) ? "* * 1" : "* * *";
}
