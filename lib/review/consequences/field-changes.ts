import type { Agent } from "@/lib/agent/agent";
import { code, count, listOf } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import { estimateTokens } from "@/lib/text/tokens";
import { type Consequence, consequence, without } from "./consequence";

/** A prompt that grows or shrinks by less than this was only reworded. */
const NOTABLE_TOKENS = 20;
const COSTLY_DESCRIPTION_TOKENS = 50;

export function modelChanges(before: Agent | null, { model }: Agent): Consequence[] {
  const own = (name: string | null) => (name === "inherit" ? null : name);
  const [was, now] = [own(before?.model ?? null), own(model)];
  if (was === now) return [];
  const show = (name: string | null) => (name === null ? "its caller's model" : code(name));
  const detail = before ? [`It ran on ${show(was)}.`] : [];
  return [consequence("structure", "neutral", `Runs on ${show(now)}`, detail)];
}

export function skillChanges(before: Agent | null, { skills }: Agent): Consequence[] {
  const line = (verb: string, names: string[]) => {
    const text = `${verb} the ${names.length === 1 ? "skill" : "skills"} ${listOf(names.map(code))}`;
    return names.length > 0 ? [consequence("structure", "neutral", text)] : [];
  };
  const was = before?.skills ?? [];
  return [...line("Loads", without(skills, was)), ...line("No longer loads", without(was, skills))];
}

/** Any change counts, since the description decides which work the agent gets. */
export function descriptionChanges(before: string | null, after: string): Consequence[] {
  if (before === after) return [];
  const [was, now] = [estimateTokens(before ?? ""), estimateTokens(after)];
  const why = "The host reads it in every conversation, to decide which work the agent gets.";
  if (before === null) {
    return [consequence("size", "neutral", `Description of ${plural(now, "token")}`, [why])];
  }
  const tone = now - was >= COSTLY_DESCRIPTION_TOKENS ? "warn" : "neutral";
  if (now === was) return [consequence("size", tone, "Description reworded", [why])];
  return [
    consequence("size", tone, `Description ${growth(was, now)}`, [`${span(was, now)} ${why}`]),
  ];
}

export function promptChanges(before: Agent | null, after: Agent): Consequence[] {
  const size = ({ prompt, soul }: Agent) => estimateTokens(prompt + soul);
  const now = size(after);
  if (!before) return [consequence("size", "neutral", `Prompt of ${plural(now, "token")}`)];
  const was = size(before);
  if (Math.abs(now - was) < NOTABLE_TOKENS) return [];
  const tone = now < was / 2 ? "warn" : "neutral";
  return [consequence("size", tone, `Prompt ${growth(was, now)}`, [span(was, now)])];
}

function growth(was: number, now: number): string {
  return `${now > was ? "+" : "−"}${plural(Math.abs(now - was), "token")}`;
}

function span(was: number, now: number): string {
  return `From about ${count(was)} to ${count(now)}.`;
}
