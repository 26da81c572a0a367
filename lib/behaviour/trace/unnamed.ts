import { agrees, type Mention } from "./agrees";
import {
  isAside,
  isAttributed,
  isBare,
  isInsteadOf,
  isLimit,
  isOutcome,
  isRequest,
  isReworded,
  isVerdict,
  isWorkedOut,
} from "./conclusions";
import type { Label } from "./label";
import { isGiven, type RunNumbers } from "./run-numbers";

/** Within this factor, a second number is taken for a rival answer and not for another quantity. */
const RIVAL = 4;

export interface Search {
  label: Label;
  /** Where the answer gives the tool's number, if it does. */
  traced: Mention | undefined;
  /** What the tools of all the computed outputs returned. */
  computed: number[];
  /** The tool was called, or the case says that the input asks for the number. */
  isDue: boolean;
  /** Another computed output is stated, and any stray number may be a step towards that. */
  hasCompany: boolean;
}

/** A made-up number that stands as the conclusion without being called by the label. */
export function findUnnamed(
  mentions: Mention[],
  run: RunNumbers,
  search: Search,
): Mention | undefined {
  const { label, traced, computed } = search;
  const isAlone = run.mentions.length === 1 && run.passages.length === 1;
  const concludes = conclusionTest(run, search);
  return mentions.find((mention) => {
    const { kind } = mention.figure;
    if (kind !== "amount" && kind !== label.kind && !(isAlone && isBare(mention))) return false;
    const isConclusion = traced
      ? (isVerdict(mention) || isInsteadOf(traced, mention, label)) && isRival(mention, traced)
      : concludes(mention);
    if (!isConclusion || isAside(mention) || isGiven(mention, run)) return false;
    // What another tool found may be reported, but not given as the verdict.
    const isOwnVerdict = !traced && isVerdict(mention) && !isAttributed(mention);
    return !agrees(mention, isOwnVerdict ? computed : run.returned, run.units);
  });
}

/** The surer it is that the input asked for the number, the less it takes to be the answer. */
function conclusionTest(
  run: RunNumbers,
  { label, isDue, hasCompany }: Search,
): (mention: Mention) => boolean {
  const hasData = run.given.length > 0;
  const isNamed = label.isEchoedIn(run.transcript.input);
  const isAsking = run.passages.some(({ text }) => isRequest(text));
  return (mention) => {
    if (isReworded(mention, label) && !isLimit(mention)) return true;
    if (hasCompany) return false;
    if (isVerdict(mention) || isOutcome(mention) || isBare(mention)) return true;
    if (!isAsking && (isDue || (hasData && isNamed))) return true;
    return (isDue || hasData || isNamed) && isWorkedOut(mention);
  };
}

function isRival({ figure }: Mention, { figure: stated }: Mention): boolean {
  const [one = 0, other = 0] = [figure, stated].map(
    ({ readings, scale }) => (readings[0]?.value ?? 0) * scale,
  );
  return figure.scale < 1 === stated.scale < 1 && one < other * RIVAL && other < one * RIVAL;
}
