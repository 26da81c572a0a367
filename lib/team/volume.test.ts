import { describe, expect, it } from "vitest";
import { parseVolume } from "./volume";

describe("a stated volume", () => {
  it.each([
    ["About 200 a day", 200, null],
    ["1,400 refund requests per week", 200, null],
    ["3k/month", 100, null],
    ["two hundred and fifty orders every working day", 250, null],
    ["100-150 tickets daily", 150, null],
    ["200 a day, peaking at 60 an hour", 200, 60],
    ["At peak 2 per minute; normally 500 a day", 500, 120],
    ["40 a day, 90 a day at the Christmas peak", 40, null],
    ["10 an hour", 240, null],
    ["Every 15 minutes", 96, null],
    ["Every Monday, about 70 invoices", 10, null],
    ["Daily, 9am", 1, null],
    ["Daily, about 2 hours of work", 1, null],
    ["Twice a day", 2, null],
    ["Daily at 9am", 1, null],
    ["A dozen claims over $500 a day", 12, null],
    ["每天大约200单，高峰每小时50单", 200, 50],
    ["每月三千单", 100, null],
    ["日均1.5万条", 15_000, null],
    ["一天两百五", 250, null],
    ["每周七次", 1, null],
    ["每天早上9点", 1, null],
  ])("reads %s", (text, perDay, peakPerHour) => {
    expect(parseVolume(text)).toMatchObject({ perDay, peakPerHour });
  });

  it("spreads only a rate by the hour over the whole day", () => {
    expect(parseVolume("20 per hour").isRoundTheClock).toBe(true);
    expect(parseVolume("480 a day").isRoundTheClock).toBe(false);
  });

  it.each(["", "None", "It varies", "Hundreds every day", "200", "很多", "0 a day"])(
    "finds no figure in “%s”",
    (text) => expect(parseVolume(text)).toBeNull(),
  );
});
