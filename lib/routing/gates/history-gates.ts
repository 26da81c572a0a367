import type { Extraction } from "@/lib/history/extraction";
import { plural } from "@/lib/text/plural";
import { describeMove } from "./describe-case";
import { type GateFinding, type GateOutcome, notApplicable, outcomeOf } from "./gate-outcome";
import type { RoutingReport } from "./report";

const MOVES_SHOWN = 10;

export function extractionSignals({ signals }: Extraction): GateOutcome {
  const short = signals.filter(({ holds }) => !holds);
  return outcomeOf(
    `Proposed from history, where ${signals.length - short.length} of ${plural(signals.length, "signal")} held.`,
    short.map(({ title, count, needed }) => ({
      rule: "signal-short",
      severity: "error",
      message: `${title}: ${count}, where ${needed} are needed.`,
      remedy: "Upload more history, or design the agent as a request of your own.",
    })),
  );
}

/** Shows what would move. Only a role that history proposed has anything to prove here. */
export function replay({
  name,
  replay: { replayed, moves },
  extraction,
}: RoutingReport): GateOutcome {
  if (replayed === 0 && !extraction) return notApplicable("There is no history to replay.");
  if (replayed === 0) {
    const summary = "History proposed this role, and that history is gone. Upload it again.";
    return { status: "blocked", summary, findings: [] };
  }
  const findings: GateFinding[] = moves.slice(0, MOVES_SHOWN).map((move) => ({
    rule: "history-moves",
    severity: "info",
    message: `${describeMove(move)}.`,
    remedy: "",
  }));
  const gained = moves.filter(({ after }) => after === name).length;
  if (extraction && gained === 0) {
    findings.unshift({
      rule: "history-unmoved",
      severity: "error",
      message: "It would get none of the past work from which it was proposed.",
      remedy: "Name that work in the description again.",
    });
  }
  const moved =
    moves.length === 0 ? "none would move" : `${moves.length} would move, ${gained} to it`;
  return outcomeOf(`Of ${plural(replayed, "past prompt")}, ${moved}.`, findings);
}
