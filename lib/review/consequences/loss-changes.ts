import type { Loss } from "@/lib/formats/format";
import { type AnyFormatId, FORMAT_LABELS } from "@/lib/formats/format-id";
import { code, listOf } from "@/lib/rules/wording";
import { type Consequence, consequence } from "./consequence";

export interface Exports {
  /** The formats that the design is meant for. */
  targets: readonly AnyFormatId[];
  lossesOn(format: AnyFormatId): Loss[];
}

/** The hosts to which any design might be exported. */
const HOSTS: readonly AnyFormatId[] = [
  "claude",
  "opencode",
  "codex",
  "gemini",
  "copilot",
  "cursor",
];
/** Muster's own records, which no host would act on. */
const RECORDS = [
  "answers",
  "targets",
  "triggerCases",
  "behaviourCases",
  "bindings",
  "computedOutputs",
  "scenarios",
  "discovery",
  "templating",
];

/**
 * The new losses on each target: of a first version, those that widen. On other hosts, only that a
 * tool limit would not hold.
 */
export function lossChanges(before: Exports | null, after: Exports): Consequence[] {
  const newOn = (format: AnyFormatId, matters: (loss: Loss) => boolean): Loss[] => {
    const isNewTarget = after.targets.includes(format) && !before?.targets.includes(format);
    const losses = after.lossesOn(format).filter(matters);
    if (losses.length === 0 || isNewTarget) return losses;
    const known = new Set(before?.lossesOn(format).map(keyOf));
    return losses.filter((loss) => !known.has(keyOf(loss)));
  };
  const others = HOSTS.filter((host) => !after.targets.includes(host));
  const unlimited = others.filter((host) => newOn(host, isLostLimit).length > 0);
  const isTold = ({ field, widens }: Loss) =>
    widens || (before !== null && !RECORDS.includes(field));
  return [
    ...after.targets.flatMap((target) =>
      targetLosses(FORMAT_LABELS[target], newOn(target, isTold)),
    ),
    ...(unlimited.length > 0 ? [elsewhere(unlimited)] : []),
  ];
}

/** Not the message, which names tools and so changes with every one that is added. */
function keyOf({ field, fate, widens }: Loss): string {
  return `${field} ${fate} ${widens}`;
}

function isLostLimit({ field, fate, widens }: Loss): boolean {
  return widens && field === "tools" && fate === "lost";
}

function targetLosses(host: string, losses: readonly Loss[]): Consequence[] {
  const messages = (some: readonly Loss[]) => some.map(({ message }) => message);
  const widening = losses.filter(({ widens }) => widens);
  const rest = losses.filter(({ widens }) => !widens);
  const lines: Consequence[] = [];
  if (widening.length > 0) {
    const what = widening.some(isLostLimit) ? "Loses its tool limit" : "Is allowed more";
    lines.push(consequence("access", "warn", `${what} on ${host}`, messages(widening)));
  }
  if (rest.length > 0) {
    const fields = listOf([...new Set(rest.map(({ field }) => code(field)))]);
    lines.push(consequence("reach", "neutral", `${host} cannot keep ${fields}`, messages(rest)));
  }
  return lines;
}

function elsewhere(hosts: readonly AnyFormatId[]): Consequence {
  const names = listOf(hosts.map((host) => FORMAT_LABELS[host]));
  return consequence("reach", "neutral", `Would lose its tool limit on ${names}`, [
    "This matters only if someone exports it there.",
  ]);
}
