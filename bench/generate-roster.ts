import type { RosterAgent } from "@/lib/routing/router";
import { ARTEFACTS, pick, RISKS, ROLES, SUBJECTS } from "./generate-agents";

const REGIONS = ["Europe", "Asia"];
const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** Up to 2,000 numbers give a different one each, so that no text is a cache's hit by chance. */
function workNumbered(number: number): { noun: string; verb: string; topic: string } {
  const { noun, verb } = pick(ROLES, number);
  const rest = Math.floor(number / ROLES.length);
  const artefact = pick(ARTEFACTS, rest);
  const subject = pick(SUBJECTS, Math.floor(rest / ARTEFACTS.length));
  const region = pick(REGIONS, Math.floor(rest / ARTEFACTS.length / SUBJECTS.length));
  return { noun, verb, topic: `${subject} ${artefact} in ${region}` };
}

/** Agents with a trigger, an exclusion and three cases of each kind, the same on every run. */
export function generateRoster(count: number): RosterAgent[] {
  const casesOf = (number: number): string[] => {
    const { noun, topic } = workNumbered(number);
    return [0, 1, 2].map((at) => `Get a ${noun} for ${pick(RISKS, number + at)} of the ${topic}`);
  };
  return Array.from({ length: count }, (_, number) => {
    const { noun, verb, topic } = workNumbered(number);
    return {
      name: `${topic} ${noun}`.toLowerCase().replaceAll(" ", "-"),
      description:
        `${verb} the ${topic}, with an eye on ${pick(RISKS, number)}. ` +
        `Use when a change to the ${topic} needs a ${noun}. ` +
        `DO NOT TRIGGER for: ${workNumbered(number + ROLES.length).topic}.`,
      examples: casesOf(number),
      counterExamples: casesOf(number + 1),
    };
  });
}

/** About 25 tokens, as long as the prompts of public routing sets. */
export function generatePrompt(number: number): string {
  const { noun, topic } = workNumbered(number);
  return (
    `Since ${pick(DAYS, number)} we keep seeing ${pick(RISKS, number)} in the ${topic}. ` +
    `Can a ${noun} take a look?`
  );
}
