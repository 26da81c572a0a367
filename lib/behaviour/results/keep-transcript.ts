import type { Json } from "@/lib/formats/json";
import { redactSecrets } from "@/lib/rules/secrets";
import { count } from "@/lib/rules/wording";
import type { Transcript, Turn } from "../transcript";

const MOST_TURNS = 200;
const LONGEST_ANSWER = 32_000;
/** Shared between the turns. */
const MOST_CHARACTERS = 128_000;

/** A transcript as it is stored once it has been graded: of bounded size, and with no secret. */
export function keepTranscript(transcript: Transcript): Transcript {
  const { turns, input, answer } = transcript;
  const gap: Turn = { type: "text", text: `[${count(turns.length - MOST_TURNS)} turns left out]` };
  const kept =
    turns.length > MOST_TURNS
      ? [...turns.slice(0, MOST_TURNS / 2), gap, ...turns.slice(-MOST_TURNS / 2)]
      : turns;
  const share = Math.min(LONGEST_ANSWER, Math.floor(MOST_CHARACTERS / kept.length));
  return {
    ...transcript,
    input: keepText(input, LONGEST_ANSWER),
    answer: keepText(answer, LONGEST_ANSWER),
    turns: kept.map((turn) => keepTurn(turn, share)),
  };
}

function keepTurn(turn: Turn, share: number): Turn {
  if (turn.type === "handoff") return { ...turn, reason: keepText(turn.reason, share) };
  if (turn.type !== "tool") return { ...turn, text: keepText(turn.text, share) };
  const half = Math.floor(share / 2);
  return { ...turn, input: keepJson(turn.input, half), output: keepJson(turn.output, half) };
}

function keepJson(value: Json, most: number): Json {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  const kept = keepText(text, most);
  return kept === text ? value : kept;
}

function keepText(text: string, most: number): string {
  const safe = redactSecrets(text);
  if (safe.length <= most) return safe;
  return `${safe.slice(0, most)}… [${count(safe.length - most)} more characters]`;
}
