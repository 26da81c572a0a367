import { listOf } from "@/lib/rules/wording";
import { readSchedule } from "./design/read/read-schedule";

const DAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

/** "weekdays at 9:00" for `0 9 * * 1-5`. A line that words would not give back stays as it is. */
export function scheduleInWords(cron: string): string {
  const [minute = "", hour = "", date = "", , days = ""] = cron.split(" ");
  const time = `at ${hour}:${minute.padStart(2, "0")}`;
  const names = days.split(",").map((day) => DAYS[Number(day)] ?? "");
  const wordings = [
    "hourly",
    `every ${minute.slice(2)} minutes`,
    `every ${hour.slice(2)} hours`,
    `daily ${time}`,
    `weekdays ${time}`,
    `every ${listOf(names)} ${time}`,
    `monthly on the ${ordinal(Number(date))} ${time}`,
    `quarterly ${time}`,
  ];
  return wordings.find((words) => readSchedule(words) === cron) ?? cron;
}

function ordinal(day: number): string {
  const ending = day >= 11 && day <= 13 ? undefined : ["th", "st", "nd", "rd"][day % 10];
  return `${day}${ending ?? "th"}`;
}
