import { withoutFinalS } from "../parse/english-verbs";
import type { Job } from "../parse/job";
import { knownIn } from "./deed";
import { type Clause, clausesIn, objectIn, roleIn } from "./english-clauses";

const FILLER =
  /^(?:(?:an?|the|my|our|your|their|its|each|every|all|any|key|expected|estimated|likely|accurate|exact|future|next|last|one) )+/i;
const METRIC =
  /^(?:average|mean|median|total) \w|\b(?:fee|growth|percentage|ratio|margin|yield|premium|position size|valuation|volatility|variance|probability|p-value|significance|sample size|(?:fair|intrinsic) value)$|(?<!exchange|interest|tax|hourly|frame|refresh|heart|error) (?:rate|score|forecast)$|^(?:MRR|ARR|CAC|EBITDA|WACC|NPS|VaR|ROAS|APR|EPS)$/i;
/** Such things may be about a metric, and are not one. */
const TEXTS =
  /\b(?:code|tests?|scripts?|bugs?|docs|articles?|papers?|questions|feedback|emails?|surveys?|pages?|dashboards?|sources?|passages?|text|campaigns?|tips|advice|ideas)$/i;
/** An order by judgement is an opinion, and no tool could check it. */
const BY_JUDGEMENT =
  /\b(?:by|on|for|of) (?:their |its )?(?:severity|importance|priority|urgency|relevance|impact|clarity|tone|style|seriousness)\b/i;
const VAGUE =
  /^(?:it|them|this|these|things?|numbers|figures|data|metrics|result|statistics|trend|outcome)$/i;
const ALWAYS_PLURAL =
  /^(?:sales|earnings|savings|hours|days|points|emissions|calories|metrics|numbers|figures|statistics|words|lines)$/i;
const QUALITY = / (?:for|by|on) (?:their |its )?((?:[a-z]+ )?(?:risk|quality|fit|health))\b/i;
const QUESTION = /^(?:how(?: (\w+))?|what|which|whether|who|when|why|if)\b/i;
const ASKED_FOR = new Map([
  ["much", "amount"],
  ["many", "total"],
  ["long", "duration"],
  ["likely", "probability"],
]);
/** Estimated, these are not the number but what it is of. */
const WORK = /\b(?:stories|tasks|tickets|features|projects|jobs)$/i;
const NOT_A_QUANTITY = /\b(?:objections|questions|reactions|problems|issues|t-shirt)\b/i;
const MOST_WORDS = 4;

/** What answers will call the numbers that the job concludes with. */
export function englishNumbers({ claims, role, tasks }: Job): string[] {
  // "Project manager" and "rate limiting expert" open with a noun.
  const clauses = role && tasks.length === 0 ? [] : clausesIn(claims);
  const named = roleIn(claims);
  return (clauses.length === 0 && named ? [named] : clauses).flatMap(labelsFor);
}

function labelsFor({ deed, rest }: Clause): string[] {
  const object = objectIn(rest);
  if (object === "" && !QUESTION.test(rest)) return [];
  // "return on equity" and "price to earnings" run on past a preposition.
  const things = object.split(/, | or /).flatMap((phrase) => thingIn(phrase) || []);
  const named = knownIn(rest.replace(/ (?:from|using|based on|given|about) .*/, ""), "en");
  const isNamed = (thing: string) =>
    knownIn(thing, "en").length > 0 || named.some((label) => label.startsWith(thing));
  const others = things.filter((thing) => !isNamed(thing) && !VAGUE.test(thing));
  switch (deed) {
    case "reports": {
      const method = knownIn(/ (?:using|by|with) (.+)/.exec(rest)?.[1] ?? "", "en");
      if (TEXTS.test(object)) return [];
      if (QUESTION.test(rest)) return method;
      const basis = thingIn(/ by (.+)/.exec(rest)?.[1] ?? "");
      if (METRIC.test(basis) && others.length === things.length)
        return knownIn(basis, "en", [basis]);
      const asked = things.some(isNamed) ? named : [];
      return [...asked, ...others.filter((thing) => METRIC.test(thing) && !isValued(thing, asked))];
    }
    case "totals":
      return ["total"];
    case "counts":
      return QUESTION.test(rest) ? ["count"] : [`number of ${object.replace(FILLER, "")}`];
    case "splits":
      return /\b(?:bill|cost|rent|expense|fee|tip|profit)s?$/.test(object) ? ["share"] : [];
    case "converts":
      return /currenc|\b(?:units|amounts|prices|measurements)\b/.test(object)
        ? ["converted amount"]
        : [];
    case "values":
      return knownIn(rest, "en", ["valuation"]);
    case "prices":
      return TEXTS.test(object) ? [] : ["price"];
    case "ranks":
      return BY_JUDGEMENT.test(rest) ? [] : [...named, "rank"];
    case "scores":
      return BY_JUDGEMENT.test(rest) ? [] : knownIn(`scores ${rest}`, "en", scoreIn(rest, things));
    case "forecasts":
    case "calculates": {
      const question = QUESTION.exec(rest);
      if (question) return askedFor(question[1] ?? "", deed, rest);
      if (NOT_A_QUANTITY.test(rest)) return [];
      if (WORK.test(object)) return ["estimate"];
      const method = knownIn(rest, "en").filter((label) => label.endsWith("value"));
      const own = others.filter((thing) => !isValued(thing, method));
      const labels = deed === "forecasts" ? own.map((thing) => `${thing} forecast`) : own;
      return [...named, ...labels, ...(own.length < others.length ? method : [])];
    }
  }
}

function askedFor(how: string, deed: Clause["deed"], rest: string): string[] {
  const label = ASKED_FOR.get(how);
  if (label) return [label];
  // To predict which or whether is to give each a chance.
  return deed === "forecasts" ? ["probability"] : knownIn(rest, "en");
}

/** "A valuation by discounted cash flow" is that method's outputs, and no further number. */
function isValued(thing: string, known: readonly string[]): boolean {
  return /(?:value|valuation|worth)$/.test(thing) && known.some((label) => label.endsWith("value"));
}

/** "Scores suppliers for risk" gives a risk score, and "scores essays" an essay score. */
function scoreIn(rest: string, [thing = ""]: readonly string[]): string[] {
  const words = /\b(?:risk|health|quality|request)$/.test(thing) ? 2 : 1;
  const subject = QUALITY.exec(rest)?.[1] ?? thing.split(" ").slice(-words).join(" ");
  if (subject === "") return [];
  return [VAGUE.test(subject) || QUESTION.test(rest) ? "score" : `${subject} score`];
}

/** "the company's key liquidity ratios" is a "liquidity ratio", and "cost of a trip" a "cost". */
function thingIn(phrase: string): string {
  const words = phrase
    .trim()
    .replace(/(?<!\b(?:number|cost|days|weeks|months)) of .*| of (?:an?|the|each|my|our) .*/i, "")
    .replace(/^.*['’]s? |^.+ an? /, "")
    .replace(FILLER, "")
    .split(" ")
    .slice(-MOST_WORDS);
  const last = words.pop() ?? "";
  if (last === "valuation" && knownIn(phrase, "en").length === 0) return last;
  const isKept = ALWAYS_PLURAL.test(last) || words.includes("of");
  return [...words, isKept ? last : withoutFinalS(last)].join(" ");
}
