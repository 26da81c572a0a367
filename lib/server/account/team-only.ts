import { fail } from "@/lib/result";

export const TEAM_ONLY = fail(
  "unavailable",
  "This studio runs on one machine, without accounts.",
  "Start it with `muster serve --url ADDRESS` to open it to others.",
);
