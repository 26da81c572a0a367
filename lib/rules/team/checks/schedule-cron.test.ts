import { teamRuleTable } from "@/test/team-rule-table";
import { scheduleCron } from "./schedule-cron";

const on = (value: string) => ({ desk: { triggers: [{ kind: "schedule" as const, value }] } });

teamRuleTable(scheduleCron, {
  passes: {
    "ranges, steps and names": on("*/15 8-18 * JAN-OCT mon-fri"),
    "a nickname": on("@daily"),
    "a leap day": on("0 0 29 2 *"),
    "an event with any name": { desk: { triggers: [{ value: "order_placed" }] } },
  },
  reports: {
    "a name": {
      ...on("weekly_stock_count"),
      says: "`weekly_stock_count` is not cron",
      at: "members.0.triggers.0.value",
      offers: "Change to 0 9 * * 1",
    },
    "an hour that no day has": { ...on("0 25 * * *"), says: "is not cron" },
    "too few fields": { ...on("0 9 *"), says: "is not cron" },
    "a date": { ...on("2031-01-01T09:00:00"), says: "is not cron" },
    "a day that never comes": { ...on("0 0 31 2 *"), says: "never fires" },
    nothing: { ...on(""), says: "is not cron" },
  },
});
