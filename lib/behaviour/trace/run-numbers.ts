import { spokenText } from "../spoken-text";
import type { Transcript } from "../transcript";
import { type Mention, repeats } from "./agrees";
import type { Passage } from "./claims";
import { figuresIn } from "./figures";
import { passagesOf } from "./passages";
import { callsFor, heldBy, numbersIn, unitsIn, valuesOf } from "./sources";

/** Every number in a run: those that were said, those that were given and those that tools returned. */
export interface RunNumbers {
  transcript: Transcript;
  passages: Passage[];
  mentions: Mention[];
  given: number[];
  returned: number[];
  /** What a bare number may be counted in, such as millions. */
  units: number[];
}

const UNIT_NOTES = /\([^()\d]{1,24}\)|\bin (?:\S+ )?(?:thousands|[mb]illions)|单位.{1,6}/gi;

export function runNumbersOf(transcript: Transcript): RunNumbers {
  const { input } = transcript;
  const spoken = spokenText(transcript);
  const passages = passagesOf(spoken).map((text) => ({ text, figures: figuresIn(text) }));
  const calls = callsFor({ tool: null }, transcript);
  // Runs of digits too, since "100,110,120" may be a list and "order 1234" is no figure.
  const pieces = input.match(/\d+(?:\.\d+)?/g)?.map(Number) ?? [];
  const results = calls.map(({ output }) => JSON.stringify(output));
  return {
    transcript,
    passages,
    mentions: passages.flatMap(({ text, figures }) =>
      figures.map((figure) => ({ figure, passage: text })),
    ),
    given: [...new Set([...valuesOf(numbersIn(input)), ...pieces])],
    returned: valuesOf(heldBy(calls)),
    units: unitsIn([input, ...results, ...(spoken.match(UNIT_NOTES) ?? [])].join("\n")),
  };
}

export function isGiven({ figure }: Mention, { given, units }: RunNumbers): boolean {
  return repeats(figure, given, units);
}
