import { describe, expect, it } from "vitest";
import { makeTeam } from "../team";
import { loadFigures } from "./load-figures";

describe("load figures", () => {
  it("come from the stated volume, with their arithmetic and what was assumed", () => {
    const discovery = { volume: "400 a day", figures: { minutesAutomated: 2 } };
    const load = loadFigures(makeTeam({ discovery, policies: { maxConcurrentTasks: 8 } }));
    expect(load?.figures.map(({ value, arithmetic }) => [value, arithmetic])).toEqual([
      ["400", "From “400 a day”"],
      ["150", "400 ÷ 8 working hours × 3 for an assumed peak, rounded up"],
      ["300", "150 × 2 for headroom"],
      ["10", "300 × 2 min (the time when automated) ÷ 60, rounded up; the team allows 8"],
    ]);
  });

  it("take a stated peak, and leave out what nothing says", () => {
    const team = makeTeam({ discovery: { volume: "400 a day, 90 an hour at peak" } });
    expect(loadFigures(team)).toMatchObject({ testPerHour: 180, concurrentRuns: null });
    expect(loadFigures(makeTeam({ discovery: { volume: "Now and then" } }))).toBeNull();
  });
});
