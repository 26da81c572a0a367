import { describe, expect, it } from "vitest";
import { withDigits } from "./with-digits";

describe("numbers as digits", () => {
  it.each([
    ["1,200,000 rows", "1200000 rows"],
    ["2.5k or 3 million", "2500 or 3000000"],
    ["two thousand three hundred and forty-one", "2341"],
    ["three hundred thousand", "300000"],
    ["someone often", "someone often"],
    ["十五、三千五、一万二千、一百零五", "15、3500、12000、105"],
    ["周一", "周一"],
  ])("writes %s as %s", (text, expected) => {
    expect(withDigits(text)).toBe(expected);
  });
});
