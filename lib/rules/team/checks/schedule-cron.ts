import { Cron, CronPattern } from "croner";
import { code } from "@/lib/rules/wording";
import { eachMember } from "../each-member";
import { setValue } from "../team-fixes";
import type { TeamRule } from "../team-rule";

const LIKELY_MEANT: readonly [RegExp, string][] = [
  [/hourly|every.hour|每小时/i, "0 * * * *"],
  [/weekday|工作日/i, "0 9 * * 1-5"],
  [/nightly|every.night|每晚/i, "0 2 * * *"],
  [/daily|every.(?:day|morning)|每[天日]/i, "0 9 * * *"],
  [/weekly|every.week|每周/i, "0 9 * * 1"],
  [/monthly|every.month|每月/i, "0 9 1 * *"],
];
/** Any fixed day serves to ask whether a schedule ever fires, and keeps the clock out of it. */
const SOME_DAY = "2000-01-01T00:00:00Z";

export const scheduleCron: TeamRule = {
  id: "schedule-cron",
  severity: "error",
  title: "A schedule is a cron line that fires",
  why: "A scheduler cannot run a name such as `daily_review`, or the 31st of February, so the work never starts.",
  fixable: true,
  check({ team }) {
    return eachMember(team, ({ triggers }) =>
      triggers.flatMap(({ kind, value }, index) => {
        const fault = kind === "schedule" ? faultOf(value) : null;
        if (fault === null) return [];
        const path = ["triggers", index, "value"];
        const meant = LIKELY_MEANT.find(([words]) => words.test(value))?.[1];
        return [
          {
            path,
            message: `The schedule ${code(value)} ${fault}.`,
            remedy:
              "Give the minute, hour, day, month and weekday: `0 9 * * 1-5` is 09:00 on weekdays.",
            fix: meant ? setValue(`Change to ${meant}`, path, meant) : null,
          },
        ];
      }),
    );
  },
};

function faultOf(schedule: string): string | null {
  try {
    // Cron alone would also take a date, and run once.
    const { pattern } = new CronPattern(schedule.trim());
    return new Cron(pattern, { utcOffset: 0 }).nextRun(new Date(SOME_DAY)) ? null : "never fires";
  } catch {
    return "is not cron";
  }
}
