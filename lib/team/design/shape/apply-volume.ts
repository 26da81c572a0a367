import { withDigits } from "@/lib/text/with-digits";
import { loadFigures } from "../../dry-run/load-figures";
import type { Team } from "../../team";
import { parseVolume } from "../../volume";
import type { Notebook } from "../notebook";
import { isNone } from "../read/clauses";
import { readSchedule } from "../read/read-schedule";
import { coordinatorOf, type Seat } from "../seat";

/** "200 every day" says how much, and "every day at 9" says when. */
const COUNTS_WORK =
  /\d\s*(?:[a-z]+ ){0,3}(?:a|per|each|every|daily|weekly|monthly)\b|\d\s*[多余]?\s*[单笔个件条份张篇次人家位]|每[天日周月]\D{0,4}\d+(?![\d点号:：日])/i;
/** A busy time told as a multiple, which no rate is read from: "double that in December". */
const MULTIPLE =
  /\b(?:doubl|tripl)(?:e[sd]?|ing)\b(?![ -](?:check|book))|\b(?:twice|\w+ times) (?:that|as (?:many|much))\b|翻[倍番]|[两三四五\d]\s*倍/i;
const MINUTES_A_RUN = 10;
const REQUESTS_A_STEP = 10;
const TOKENS_A_REQUEST = 4000;
const RUNS_AN_INSTANCE = 5;

/** Sizes the team for the same load that it will be tested with. */
export function applyVolume(
  team: Team,
  seats: readonly Seat[],
  answer: string,
  notebook: Notebook,
): void {
  const { say } = notebook;
  if (isNone(answer)) {
    notebook.advise(
      say(
        "No volume was given, so the limits are defaults and there are no load figures.",
        "没有给出业务量，所以各项限额为默认值，也没有压测数据。",
      ),
    );
    return;
  }
  const cron = COUNTS_WORK.test(withDigits(answer).replace(/^1 /, ""))
    ? null
    : readSchedule(answer);
  const triggers = seats.flatMap(({ member }) => member.triggers);
  if (cron && !triggers.some(({ kind }) => kind === "schedule")) {
    coordinatorOf(seats)?.member.triggers.push({ kind: "schedule", value: cron });
    notebook.explain(
      "triggers",
      "volume",
      answer,
      say(`It runs on the schedule \`${cron}\`.`, `按计划 \`${cron}\` 运行。`),
    );
  }
  const load = loadFigures(team);
  if (load === null) {
    notebook.advise(
      say(
        `No rate could be read in “${answer}”, so the limits are defaults. Write it like “200 a day”.`,
        `从“${answer}”里读不出数量，所以各项限额为默认值。请写成“每天 200 单”这样。`,
      ),
    );
    return;
  }
  if (
    cron &&
    /\d [a-z]+s\b|\d\s*[单笔个件份]/i.test(answer) &&
    (parseVolume(answer)?.perDay ?? 0) <= 1
  )
    notebook.advise(
      say(
        `“${answer}” was sized as one run each time. To size for what each run holds, write it like “60 a week”.`,
        `“${answer}”按每次运行一件来估算。如需按件数估算，请写成“每周 60 件”这样。`,
      ),
    );
  if (MULTIPLE.test(answer) && parseVolume(answer)?.peakPerHour === null)
    notebook.advise(
      say(
        `Only the usual rate in “${answer}” was counted. To size for the busy time, add its busiest hour, like “150 an hour at peak”.`,
        `“${answer}”里只计入了平时的数量。如需按繁忙时段估算，请补上最忙的一小时，如“高峰每小时 150 单”。`,
      ),
    );
  const { testPerHour, peakPerHour } = load;
  const minutes = team.discovery?.figures.minutesAutomated || MINUTES_A_RUN;
  const atOnce = Math.max(1, Math.ceil((testPerHour * minutes) / 60));
  const requestsPerMinute = Math.max(
    REQUESTS_A_STEP,
    Math.ceil((testPerHour * REQUESTS_A_STEP) / 60),
  );
  const maxInstances = Math.ceil(atOnce / RUNS_AN_INSTANCE);
  team.policies.maxConcurrentTasks = atOnce;
  team.scaling = { ...team.scaling, minInstances: Math.ceil(maxInstances / 4), maxInstances };
  for (const { member } of seats)
    member.rateLimits = {
      requestsPerMinute,
      tokensPerMinute: requestsPerMinute * TOKENS_A_REQUEST,
    };
  notebook.explain(
    "policies",
    "volume",
    answer,
    say(
      `The busiest hour is taken as ${peakPerHour}, and ${testPerHour} with headroom. At ${minutes} minutes each, that is ${atOnce} at once. ${maxInstances > 1 ? `Instances scale up to ${maxInstances}` : "One instance is enough"}, and each member may make ${requestsPerMinute} requests a minute.`,
      `最忙的一小时按 ${peakPerHour} 件计，留出余量为 ${testPerHour} 件。每件 ${minutes} 分钟，即同时处理 ${atOnce} 件。实例最多 ${maxInstances} 个，每位成员每分钟最多 ${requestsPerMinute} 次请求。`,
    ),
  );
}
