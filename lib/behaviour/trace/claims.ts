import type { Span } from "@/lib/text/span";
import { BOUND, HEDGE, type Mention } from "./agrees";
import { type Figure, isRange } from "./figures";
import type { Label } from "./label";

export interface Passage {
  text: string;
  figures: Figure[];
}

const SOFT = `(?:[ ,]*(?:${HEDGE}|an?|the|now|just|only|exactly|still|then|thus|therefore|likely|probably|actually|really|currently|estimated|somewhere|between|in the (?:region|range) of|closer to|[([$#第]))*[ ,]*`;
const VERB =
  "(?:\\b(?:is|are|was|were|be|been|equals?|becomes?|remains?|totals?|reach(?:es|ed)?|ist|beträgt|liegt bei|est(?: de)?|es(?: de)?)(?: \\w+ed(?: (?:at|as|to|out at))?| equal to)?|\\b(?:c[oa]mes?|works?|worked|amounts?|stands?|lands?|sits?|rises?|rose|falls?|fell|drops?|\\w+ed)(?: (?:out|in|up))? (?:to|at)|[:=≈→—]|->|(?<= )[-–](?= )|[为是达]到?)";
const NEXT_TO = new RegExp(`^ ?(?:of|at|as|von|de)?${SOFT}$`, "i");
const LINKED = new RegExp(`${VERB}${SOFT}(?:${BOUND}${SOFT})?$`, "i");
const NAMED_AFTER = /^\)? ?(?:(?:is|as|in|for) (?:the |its |your |an? )?(?:\w+ ){0,1}|[(的]|)$/i;
/** After these the sentence speaks of something else. */
const TURN =
  /\b(?:but|which|because|since|while|whereas|where|depends?|needs?|requires?|uses|assumes?|includes?|reflects?|implies|means|please|i|you)\b|, (?:and|so)\b|需要|取决于|请/i;
/** "Enterprise value per share" and "score threshold" are other quantities. */
const OTHER_QUANTITY =
  /^(?: ?[/×+]| [−-] \p{L}{3,} \p{Ll}+ =| − \p{L}|[ -](?:minus|less|plus|per|to-|multiple|ratio|margin|growth|change|difference|threshold|cut-?off|max|min|weight|share|scale|rate|formula|model|tool|year|date|id|notes?|%)(?![a-z]))/iu;
const PART_OF =
  /(?:(?:share|%|percent\w*) of (?:the )?|\/ ?|\b(?:debt|loan|equity|price|sales)[ -]to[ -])$/i;
const LONE = new RegExp(`^\\(${SOFT}[^\\s\\d]{0,4} ?[\\d.,]+ ?\\S{0,8}\\)$`, "iu");
const GOES_ON = /^ (?:[a-z]+ ){0,3}(?:is|would)/i;
const REACH = 300;
const OPERATOR = /^\)? ?[×*÷^+]|^ [-−x/] [\d(\p{Sc}]|^\/[\d(]/u;
const OPEN_ENDED =
  /^ ?(?:\+|or (?:more|higher|above|less|lower|below)|and (?:above|up|below)|分?以[上下])/i;

/** The figures that an answer gives as the value of `label`. `rivals` are the other labels. */
export function claimsOf(passages: Passage[], label: Label, rivals: Label[]): Mention[] {
  return passages.flatMap((passage, at) => {
    const spans = label.spansIn(passage.text);
    const others = spans.length > 0 ? rivals.flatMap((rival) => rival.spansIn(passage.text)) : [];
    return spans
      .filter((span) => !others.some((other) => isInside(span, other)))
      .flatMap((span) => {
        const rest = passage.text.slice(span.end, span.end + REACH);
        const lead = passage.text.slice(Math.max(0, span.start - 40), span.start);
        if (OTHER_QUANTITY.test(rest) || PART_OF.test(lead)) return [];
        const figure = statedAfter(passage, span, label) ?? statedBefore(passage, span);
        if (figure) return withRange(passage, figure);
        const next = passages[at + 1];
        const isHeading =
          /^ ?(?:\([^()]*\))? ?[:,]?$/.test(rest) || /(?:\bis|[为是]):?$/.test(rest);
        return isHeading && next ? statedAlone(next) : [];
      });
  });
}

function isInside(span: Span, other: Span): boolean {
  const isLonger = other.end - other.start > span.end - span.start;
  return isLonger && other.start <= span.start && other.end >= span.end;
}

function statedAfter({ text, figures }: Passage, span: Span, label: Label): Figure | undefined {
  const rest = withoutAsides(text.slice(span.end, span.end + REACH));
  const reach = rest.slice(0, TURN.exec(rest)?.index);
  const candidates = figures.flatMap((figure) => {
    const at = figure.start - span.end;
    const after = text.slice(figure.end, figure.end + 60);
    // Out of reach, or blanked with its brackets.
    if ((reach[at] ?? " ") === " " || OPERATOR.test(after) || OPEN_ENDED.test(after)) return [];
    if (figure.kind === "place" && label.kind !== "place") return [];
    return { figure, gap: reach.slice(0, at).replace(/ +/g, " "), after };
  });
  // In "the value for 2025 at 10% is 1,250" the verb decides.
  const stated =
    candidates.find(
      ({ figure, gap }) => figure.kind === "amount" && gap.startsWith(" of") && NEXT_TO.test(gap),
    ) ??
    candidates.find(({ gap }) => isLinked(gap)) ??
    candidates.find(
      ({ figure, gap, after }) =>
        figure.kind !== "year" &&
        NEXT_TO.test(gap) &&
        !(gap.startsWith(" at") && GOES_ON.test(after)),
    );
  return stated?.figure;
}

/** A second verb belongs to a second subject, unless it goes on with a sum. */
function isLinked(gap: string): boolean {
  const link = LINKED.exec(gap);
  if (!link) return false;
  const earlier = gap.slice(0, link.index).trim();
  return /^[=≈]/.test(link[0])
    ? !/, |\bwith\b/.test(earlier)
    : !/\b(?:is|are|was)\b(?!$)/.test(earlier);
}

/** Brackets and clauses such as ", which I checked," are blanked, unless they are just a number. */
function withoutAsides(text: string): string {
  return text.replace(/\([^()]*\)|, which [^,]*,(?= )/g, (aside) =>
    LONE.test(aside) && !/^\((?:19|20)\d\d|\d[ -]?(?:y|mo)/.test(aside)
      ? aside
      : " ".repeat(aside.length),
  );
}

function statedBefore({ text, figures }: Passage, span: Span): Figure | undefined {
  const figure = figures.findLast(({ end }) => end <= span.start);
  return figure?.kind === "amount" && NAMED_AFTER.test(text.slice(figure.end, span.start))
    ? figure
    : undefined;
}

/** The line under a heading, when it is little more than a number. */
function statedAlone(passage: Passage): Mention[] {
  const [figure] = passage.figures;
  const lead = passage.text.slice(0, figure?.start).replace(/^(?:value|amount|result):/i, "");
  return figure?.kind === "amount" && NEXT_TO.test(lead) ? withRange(passage, figure) : [];
}

function withRange({ text, figures }: Passage, figure: Figure): Mention[] {
  const next = figures[figures.indexOf(figure) + 1];
  const ends = next && isRange(text, figure, next) ? [figure, next] : [figure];
  return ends.map((end) => ({ figure: end, passage: text }));
}
