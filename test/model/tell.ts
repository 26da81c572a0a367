import type { Fault } from "@/lib/behaviour/fault";
import type { CaseRecord } from "@/lib/behaviour/results/case-record";
import type { Transcript, Turn } from "@/lib/behaviour/transcript";

interface Outcome {
  transcript: Transcript | null;
  fault?: Fault | null;
  record?: CaseRecord | null;
}

/** Prints what the model did and what Muster made of it, which no assertion can foretell. */
export function tell({ transcript, record, ...outcome }: Outcome): void {
  const fault = outcome.fault ?? record?.fault;
  const lines = [
    `> ${JSON.stringify(transcript?.input.slice(0, 300))}`,
    ...(transcript?.turns.map(lineFor) ?? []),
    transcript && `${transcript.tokens.input} tokens in, ${transcript.tokens.output} out`,
    ...(record?.grades ?? []).map(
      ({ assertion, status, breach, message }) =>
        `${breach ? "breach" : status} (${assertion.kind}): ${message}`,
    ),
    record?.flaw,
    fault && `fault (${fault.cause}): ${fault.message} ${fault.remedy}`,
  ];
  console.log(lines.filter(Boolean).join("\n  "));
}

function lineFor(turn: Turn): string {
  const who = turn.member ?? "model";
  switch (turn.type) {
    case "text":
      return `${who}: ${JSON.stringify(turn.text)}`;
    case "tool":
      return `${who} calls ${turn.tool} ${JSON.stringify(turn.input)} → ${JSON.stringify(turn.output)}`;
    case "handoff":
      return `${who} → ${turn.to}: ${turn.reason}`;
    case "note":
      return `${turn.kind}: ${turn.text}`;
  }
}
