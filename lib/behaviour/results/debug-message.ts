import type { Fault } from "../fault";
import type { RunEvent, Transcript } from "../transcript";
import type { CaseRecord } from "./case-record";

/** One line of a debug run's stream. `done` is always the last. */
export type DebugMessage =
  | { type: "start"; model: string }
  | RunEvent
  | {
      type: "done";
      transcript: Transcript | null;
      fault: Fault | null;
      /** How a team lost the work, if it did. */
      flaw: string | null;
      /** The grades, where it was run as a case. */
      record: CaseRecord | null;
    };
