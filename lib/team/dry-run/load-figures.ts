import type { Team } from "../team";
import { parseVolume } from "../volume";

export interface LoadFigure {
  label: string;
  value: string;
  arithmetic: string;
}

export interface LoadFigures {
  figures: LoadFigure[];
  perDay: number;
  peakPerHour: number;
  /** The rate at which to test. */
  testPerHour: number;
  /** How many runs are under way at that rate. Null when nothing says how long one takes. */
  concurrentRuns: number | null;
}

const WORKING_HOURS = 8;
const PEAK_FACTOR = 3;
const HEADROOM = 2;

function shown(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 1 ? 3 : 1 });
}

/** What to load-test a team with, from the volume that its discovery states. Null without one. */
export function loadFigures(team: Team): LoadFigures | null {
  const stated = team.discovery?.volume.trim() ?? "";
  const volume = parseVolume(stated);
  if (!volume) return null;

  const { perDay } = volume;
  const hours = volume.isRoundTheClock ? 24 : WORKING_HOURS;
  const peakPerHour = volume.peakPerHour ?? Math.ceil((perDay / hours) * PEAK_FACTOR);
  const testPerHour = Math.ceil(peakPerHour * HEADROOM);
  const assumed = `${shown(perDay)} ÷ ${hours} working hours × ${PEAK_FACTOR} for an assumed peak, rounded up`;
  const figures = [
    { label: "Runs a day", value: shown(perDay), arithmetic: `From “${stated}”` },
    {
      label: "Runs in the busiest hour",
      value: shown(peakPerHour),
      arithmetic: volume.peakPerHour === null ? assumed : "As stated",
    },
    {
      label: "Runs an hour to test with",
      value: shown(testPerHour),
      arithmetic: `${shown(peakPerHour)} × ${HEADROOM} for headroom`,
    },
  ];

  const length = lengthOfRun(team);
  if (!length) return { figures, perDay, peakPerHour, testPerHour, concurrentRuns: null };
  const concurrentRuns = Math.ceil((testPerHour * length.minutes) / 60);
  const limit = team.policies.maxConcurrentTasks;
  const allowed = limit === null ? "" : `; the team allows ${shown(limit)}`;
  figures.push({
    label: "Runs at once in the test",
    value: shown(concurrentRuns),
    arithmetic: `${shown(testPerHour)} × ${shown(length.minutes)} min (${length.source}) ÷ 60, rounded up${allowed}`,
  });
  return { figures, perDay, peakPerHour, testPerHour, concurrentRuns };
}

function lengthOfRun({ discovery, policies }: Team): { minutes: number; source: string } | null {
  const minutes = discovery?.figures.minutesAutomated;
  if (minutes) return { minutes, source: "the time when automated" };
  const seconds = policies.timeoutSeconds;
  return seconds ? { minutes: seconds / 60, source: "the timeout" } : null;
}
