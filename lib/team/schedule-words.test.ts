import { expect, it } from "vitest";
import { scheduleInWords } from "./schedule-words";

it.each([
  ["*/15 * * * *", "every 15 minutes"],
  ["0 9 * * 1-5", "weekdays at 9:00"],
  ["30 16 * * 1,5", "every Monday and Friday at 16:30"],
  ["0 8 22 * *", "monthly on the 22nd at 8:00"],
  ["5 4 * 2 *", "5 4 * 2 *"],
  ["", ""],
])("says %j as %j", (cron, words) => {
  expect(scheduleInWords(cron)).toBe(words);
});
