import type { TeamContent } from "@/lib/formats/content";
import type { AnyFormatId } from "@/lib/formats/format-id";
import type { Place, TeamReading } from "@/lib/formats/team/team-format";
import type { Team } from "@/lib/team/team";
import type { TeamPath } from "@/lib/team/team-path";
import type { Span } from "@/lib/text/span";
import type { Fix, Severity } from "../finding";

/** Everything that a team rule may look at. */
export interface TeamSubject {
  team: Team;
  /** Null, as is `reading`, for a team that is not written down yet. */
  content: TeamContent | null;
  reading: TeamReading | null;
  /** The formats whose profiles bind it. */
  profiles: readonly AnyFormatId[];
}

/** A finding as a team rule reports it, before settings and line numbers are applied. */
export interface TeamProblem {
  message: string;
  remedy: string;
  /** Empty when it is about the team as a whole. */
  path: TeamPath;
  /** A stretch of the text at `path`. */
  within?: Span;
  /** Left out, the problem stands where `path` is written. */
  place?: Place;
  fix?: Fix | null;
  /** For a rule whose weight depends on the case or the profile. */
  severity?: Severity;
}

export interface TeamRule {
  id: string;
  severity: Severity;
  title: string;
  why: string;
  fixable: boolean;
  check(subject: TeamSubject): TeamProblem[];
}
