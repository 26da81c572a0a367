import { withoutTemplate } from "./gist";
import type { Meaning } from "./meaning";
import { inOwnWords } from "./own-wording";
import { readPassage } from "./passage";
import type { Profile } from "./profile";
import { dot, middleOf } from "./vector";

/** What a sentence model takes an agent's work to be. */
export interface Sense {
  /** The agent without boilerplate. */
  own: Profile;
  centre: Float32Array;
  /** How far it lies along the manner that all descriptions share. */
  manner: number;
}

/** Descriptions that name no work. Being like them is not being like each other. */
const EMPTY_DESCRIPTIONS = [
  "assistant: A helpful, friendly assistant that answers your questions clearly and quickly.",
  "specialist: You are a senior expert with deep expertise, who delivers thorough, high-quality results.",
  "developer: Expert software engineer who designs, builds and optimizes modern, scalable, production-ready applications following best practices.",
  "agent: Use this agent when the user needs help with a task.",
].map(readPassage);

/** In content words. Longer descriptions are more alike by chance, as each touches on more. */
const SHORT_DESCRIPTION = 5;
const LONG_DESCRIPTION = 60;
const CHANCE_WHEN_SHORT = -0.06;
const CHANCE_BY_LENGTH = 0.2;

/** In the roster's order. Null for an agent that the model cannot read. */
export async function sensesOf(
  profiles: readonly Profile[],
  meaning: Meaning,
): Promise<(Sense | null)[]> {
  const owns = inOwnWords(profiles);
  await meaning.learn(owns, EMPTY_DESCRIPTIONS);
  const empty = middleOf(EMPTY_DESCRIPTIONS.flatMap((text) => meaning.vectorOf(text) ?? []));
  return owns.map((own) => {
    const centre = meaning.centresOf(own).claims;
    return centre && { own, centre, manner: empty ? dot(centre, empty) : 0 };
  });
}

/** From 0, for no more alike than chance and their manner make them, to 1. */
export function likenessOf(a: Sense, b: Sense): number {
  const words = Math.sqrt(a.own.claims.tokens.length * b.own.claims.tokens.length);
  const length = Math.min(Math.max(words, SHORT_DESCRIPTION), LONG_DESCRIPTION);
  const chance = CHANCE_WHEN_SHORT + CHANCE_BY_LENGTH * Math.log(length / SHORT_DESCRIPTION);
  return Math.max(0, dot(a.centre, b.centre) - a.manner * b.manner - chance) / (1 - chance);
}

/** Two sentences that fill in one template are alike to the model, whatever they are filled with. */
export function fillOneTemplate(a: Sense, b: Sense): boolean {
  return withoutTemplate(a.own, b.own) !== null;
}
