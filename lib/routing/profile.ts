import { parseDescription } from "./description";
import { featuresOf, type Passage, readPassage } from "./passage";
import type { RosterAgent } from "./router";

export interface ReadExclusion {
  topic: Passage;
  /** The things that the topic lists. Any one of them is excluded. */
  parts: readonly Passage[];
  owner: string | null;
}

/** An agent as the router reads it. Nothing in it depends on the roster. */
export interface Profile {
  name: string;
  /** Its name, as words. */
  title: Passage;
  claims: Passage;
  /** Its name and claims, in the few pieces that a sentence model reads. */
  summary: readonly Passage[];
  triggers: readonly Passage[];
  /** Its confirmed prompts, each as it was given. */
  cases: readonly { prompt: string; passage: Passage }[];
  /** Those, and the examples in its description. */
  examples: readonly Passage[];
  counterExamples: readonly Passage[];
  exclusions: readonly ReadExclusion[];
  /** The keys of its examples and counter-examples. */
  shown: ReadonlySet<string>;
  /** How firmly it claims each feature, from 0 to 1. */
  strengths: ReadonlyMap<string, number>;
}

/** What a mention counts for, beside 1 in the description. A trigger is counted there too. */
const IN_NAME = 1.5;
const IN_TRIGGER = 0.5;
const IN_EXAMPLE = 0.6;
const SATURATION = 1.4;
/** In content words. */
const USUAL_DESCRIPTION = 20;
const USUAL_EXAMPLES = 50;
const PIECE_LENGTH = 240;
const MOST_PIECES = 5;
/** The ways to say "use me", which a sentence model would take for the subject. */
const FORMULA =
  /\b(?:(?:must be used|this agent should be used|use(?: this(?: agent| skill)?| it)?)(?: proactively)? (?:when(?:ever)?|for|to)(?: (?:you|the user|a task|the task) (?:need|want|ask|require|involve)s?(?: to)?)?|use proactively|triggers? (?:for|on):?) /gi;
const LIST_SEPARATOR = /[,，、]|\s(?:or|and|&)\s|或者?|以?及|和/;
/** "Writes test plans, not app code" does not claim app code. */
const DENIAL = /(?:[,;—–]|\s-|\bbut)\s*(?:not|never) (?!only|just)[^.;,—–]+/g;

const profiles = new WeakMap<RosterAgent, Profile>();

export function isRead(agent: RosterAgent): boolean {
  return profiles.has(agent);
}

export function profileOf(agent: RosterAgent): Profile {
  const known = profiles.get(agent);
  if (known) return known;
  const { claims, triggers, examples, exclusions } = parseDescription(agent.description);
  const title = agent.name.replace(/(?<=\p{Ll}{2})(?=\p{Lu})|[-_:/]+/gu, " ");
  const claimed = claims.replace(DENIAL, "");
  const cases = agent.examples.map((prompt) => ({ prompt, passage: readPassage(prompt) }));
  const profile = weighed({
    name: agent.name,
    title: readPassage(title),
    claims: readPassage(claimed),
    summary: piecesOf(claimed).map((piece) => readPassage(`${title}: ${piece}`)),
    triggers: triggers.map(readPassage),
    cases,
    examples: distinct([...cases.map(({ passage }) => passage), ...examples.map(readPassage)]),
    counterExamples: distinct(agent.counterExamples.map(readPassage)),
    exclusions: exclusions.map(({ topic, owner }) => ({
      topic: readPassage(topic),
      parts: partsOf(topic),
      owner,
    })),
  });
  profiles.set(agent, profile);
  return profile;
}

/** The agent as it would be had it never been shown this prompt. The same object if it was not. */
export function unawareOf(profile: Profile, prompt: Passage): Profile {
  if (!profile.shown.has(prompt.key)) return profile;
  const differs = ({ key }: Passage): boolean => key !== prompt.key;
  return weighed({
    ...profile,
    examples: profile.examples.filter(differs),
    counterExamples: profile.counterExamples.filter(differs),
  });
}

/** One vector for a long description blurs it, and the model reads only so far. */
function piecesOf(claims: string): string[] {
  const pieces: string[] = [];
  for (const sentence of claims
    .replace(/\s+/g, " ")
    .replace(FORMULA, "")
    .split(/(?<=[.!?;]) |(?<=["”'],) /)) {
    const last = pieces.at(-1);
    if (last === undefined || last.length + sentence.length > PIECE_LENGTH) pieces.push(sentence);
    else pieces[pieces.length - 1] = `${last} ${sentence}`;
  }
  return pieces.slice(0, MOST_PIECES);
}

function distinct(all: readonly Passage[]): Passage[] {
  const passages = all.filter(({ key }) => key !== "");
  return [...new Map(passages.map((passage) => [passage.key, passage])).values()];
}

/** "iOS/Android builds" lists iOS builds and Android builds. */
export function partsOf(topic: string): Passage[] {
  return topic
    .split(LIST_SEPARATOR)
    .flatMap((part) => {
      const [choices] = /(?<!\S)\S+\/\S+/.exec(part) ?? [];
      return choices ? choices.split("/").map((one) => part.replace(choices, () => one)) : part;
    })
    .map(readPassage)
    .filter(({ tokens }) => tokens.length > 0);
}

/** BM25F: each field adds to a feature's count, a long field less, and the count saturates. */
function weighed(fields: Omit<Profile, "shown" | "strengths">): Profile {
  const { title, claims, triggers, examples } = fields;
  const counts = new Map<string, number>();
  const add = (passage: Passage, amount: number): void => {
    for (const key of featuresOf(passage).keys()) counts.set(key, (counts.get(key) ?? 0) + amount);
  };
  const exampleLength = examples.reduce((sum, { tokens }) => sum + tokens.length, 0);
  const discount = (length: number, usual: number): number => 1 / (0.55 + (0.45 * length) / usual);
  add(title, IN_NAME);
  add(claims, discount(claims.tokens.length, USUAL_DESCRIPTION));
  for (const trigger of triggers) add(trigger, IN_TRIGGER);
  for (const example of examples)
    add(example, IN_EXAMPLE * discount(exampleLength, USUAL_EXAMPLES));
  for (const [key, count] of counts) counts.set(key, count / (count + SATURATION));
  const shown = new Set([...examples, ...fields.counterExamples].map(({ key }) => key));
  return { ...fields, shown, strengths: counts };
}
