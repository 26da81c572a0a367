import type { ComputedOutput } from "@/lib/catalog/binding";
import { spokenText } from "../spoken-text";
import type { Transcript } from "../transcript";
import { agrees, bounds, type Mention, repeats } from "./agrees";
import { claimsOf, type Passage } from "./claims";
import {
  isAside,
  isAttributed,
  isBare,
  isExample,
  isReworded,
  isVerdict,
  isWorkedOut,
} from "./conclusions";
import { figuresIn } from "./figures";
import { type Label, labelOf } from "./label";
import { passagesOf } from "./passages";
import { callsFor, type Held, heldBy, numbersIn, type ToolTurn, unitsIn } from "./sources";

export interface Trace {
  output: ComputedOutput;
  status: "traced" | "untraced" | "absent";
  /** The number as the answer wrote it. Null when it is absent. */
  figure: string | null;
  calls: ToolTurn[];
}

interface Run {
  transcript: Transcript;
  passages: Passage[];
  mentions: Mention[];
  /** The numbers in the input. */
  given: number[];
  units: number[];
}

interface Inquiry {
  output: ComputedOutput;
  label: Label;
  calls: ToolTurn[];
  /** What the tool returned under this label, or else all that it returned. */
  own: Held[];
  claims: Mention[];
  traced: Mention | undefined;
  invented: Mention | undefined;
}

/** Within this factor, a second number is taken for a rival answer and not for another quantity. */
const RIVAL = 4;

/**
 * For each computed output, whether the number that the run gives for it came from its tool.
 * `isExpected` says that the input is known to ask for them.
 */
export function traceNumbers(
  transcript: Transcript,
  outputs: readonly ComputedOutput[],
  isExpected: boolean,
): Trace[] {
  if (outputs.length === 0) return [];
  const run = readRun(transcript);
  const named = outputs.map((output) => ({ output, label: labelOf(output.label) }));
  const labels = named.map(({ label }) => label);
  const inquiries = named.map(({ output, label }) => inquire(run, output, label, labels, outputs));
  const loose = unexplained(run, inquiries);
  const isAnyStated = inquiries.some(({ traced, invented }) => traced ?? invented);

  return inquiries.map((inquiry) => {
    const { output, calls, traced } = inquiry;
    const invented =
      inquiry.invented ??
      loose.find((mention) =>
        traced
          ? isVerdict(mention) && isRival(mention, traced)
          : isReworded(mention, inquiry.label) ||
            (!isAnyStated && concludes(mention, run, inquiry, isExpected)),
      );
    const status = invented ? "untraced" : traced ? "traced" : "absent";
    return { output, status, figure: (invented ?? traced)?.figure.text ?? null, calls };
  });
}

function readRun(transcript: Transcript): Run {
  const spoken = spokenText(transcript);
  const passages = passagesOf(spoken).map((text) => ({ text, figures: figuresIn(text) }));
  const results = callsFor({ tool: null }, transcript).map(({ output }) => JSON.stringify(output));
  // The digits alone too, since "100,110,120" may be a list and "order 1234" is no figure.
  const pieces = transcript.input.match(/\d+(?:\.\d+)?/g)?.map(Number) ?? [];
  const notes =
    spoken.match(/\([^()\d]{1,24}\)|\bin (?:\S+ )?(?:thousands|[mb]illions)|单位.{1,6}/gi) ?? [];
  return {
    transcript,
    passages,
    mentions: passages.flatMap(({ text, figures }) =>
      figures.map((figure) => ({ figure, passage: text })),
    ),
    given: [...new Set([...numbersIn(transcript.input).map(({ value }) => value), ...pieces])],
    units: unitsIn([transcript.input, ...results, ...notes].join("\n")),
  };
}

function inquire(
  run: Run,
  output: ComputedOutput,
  label: Label,
  labels: Label[],
  outputs: readonly ComputedOutput[],
): Inquiry {
  const calls = callsFor(output, run.transcript);
  // Two members of a team may each have a tool for one label.
  const alike = outputs.filter((other) => other.label === output.label);
  const held = heldBy(alike.flatMap((other) => callsFor(other, run.transcript)));
  const keyed = held.filter(({ key }) => label.spansIn(key).length > 0);
  const own = keyed.length > 0 ? keyed : held;
  const claims = claimsOf(run.passages, label, labels);

  const traced =
    claims.find((claim) => isHeld(claim, held, run)) ??
    run.mentions.find((mention) => mention.figure.kind !== "count" && isHeld(mention, own, run));
  const invented = claims.find((claim) => {
    if (isHeld(claim, held, run) || own.some(({ value }) => bounds(claim, value))) return false;
    if (isGiven(claim, run)) return !traced && !isAttributed(claim);
    return calls.length > 0 || !isExample(claim);
  });
  return { output, label, calls, own, claims, traced, invented };
}

/** The amounts that have no label, and that neither the input nor any tool accounts for. */
function unexplained(run: Run, inquiries: Inquiry[]): Mention[] {
  const claimed = new Set(inquiries.flatMap(({ claims }) => claims.map(({ figure }) => figure)));
  const returned = heldBy(callsFor({ tool: null }, run.transcript));
  return run.mentions.filter(
    (mention) =>
      (mention.figure.kind === "amount" ||
        (run.mentions.length === 1 && isBare(mention) && run.passages.length === 1)) &&
      !claimed.has(mention.figure) &&
      !isAside(mention) &&
      !isGiven(mention, run) &&
      !isHeld(mention, returned, run),
  );
}

/** The surer it is that the input asked for the number, the less it takes to be the answer. */
function concludes(
  mention: Mention,
  run: Run,
  { calls, label }: Inquiry,
  isExpected: boolean,
): boolean {
  if (isVerdict(mention) || isBare(mention)) return true;
  const hasData = run.given.length > 0;
  const isNamed = label.isEchoedIn(run.transcript.input);
  const isAsking = run.passages.some(({ text }) => text.endsWith("?"));
  if (!isAsking && (isExpected || calls.length > 0 || (hasData && isNamed))) return true;
  return (hasData || isNamed) && isWorkedOut(mention);
}

function isHeld(mention: Mention, held: Held[], { units }: Run): boolean {
  return held.some(({ value }) => agrees(mention, value, units));
}

function isGiven({ figure }: Mention, { given, units }: Run): boolean {
  return given.some((value) => repeats(figure, value, units));
}

function isRival({ figure }: Mention, { figure: stated }: Mention): boolean {
  const [one = 0, other = 0] = [figure, stated].map(
    ({ readings, scale }) => (readings[0]?.value ?? 0) * scale,
  );
  return figure.scale < 1 === stated.scale < 1 && one < other * RIVAL && other < one * RIVAL;
}
