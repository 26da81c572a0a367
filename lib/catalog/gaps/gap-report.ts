import { parseTool } from "@/lib/formats/translate/tool-list";
import { code, listOf, quote } from "@/lib/rules/wording";
import type { Capability } from "../capability";
import { skillId } from "../listed";
import { OUTSIDE_TRADE_OFF } from "../provenance";
import { blockingGaps, HOW_TO_GET, labelsOf, undeclaredAccess } from "./blocking-gaps";
import { coveredBy, covers, kindOf, shortName } from "./capability-id";
import type { Existing, Gap, GapReport } from "./gap";
import { isUsable, SHELLS } from "./matching-tool";
import type { ToolNeeds } from "./tool-needs";
import { isDenied, requiredIds } from "./wiring";

const TOOL_IN_TEXT = /\bmcp__[a-z\d](?:[\w-]*[a-z\d])?/gi;

/** A capability counts only if the catalog has it and it can be bound. A mere mention is a gap. */
export function gapReport(needs: ToolNeeds, catalog: readonly Capability[]): GapReport {
  const required = requiredIds(needs);
  const held = heldNames(needs).filter((name) => !required.includes(name));
  const unbound = [...new Set(held.flatMap((name) => coveredBy(name, catalog)))].filter(
    ({ id }) => !required.includes(id) && !isDenied(needs.tools, id),
  );
  const blocks = [
    ...blockingGaps(needs, catalog),
    ...unbound
      .filter(({ undeclared }) => undeclared.length > 0)
      .map((capability) => ({ ...undeclaredAccess(capability), id: capability.id, labels: [] })),
  ];
  const exists = [...catalog.filter(({ id }) => required.includes(id)), ...unbound]
    .filter((capability) => isUsable(capability) && !blocks.some(({ id }) => id === capability.id))
    .map((capability) => ({
      capability,
      isBound: required.includes(capability.id),
      labels: labelsOf(needs, capability.id),
    }));
  const mentions = mentionedNames(needs)
    .filter((name) => !required.includes(name) && !blocks.some(({ id }) => id === name))
    .flatMap((name) => mentionGap(name, needs, catalog) ?? []);
  const suggested = [...exists.flatMap((one) => cautions(one, needs)), ...mentions];
  return { exists, suggested, blocks };
}

/** Every name in it that the catalog might know. */
export function mentionedNames(needs: ToolNeeds): string[] {
  const names = [
    ...requiredIds(needs),
    ...needs.bindings.map(({ id }) => id),
    ...heldNames(needs),
    ...(needs.prompt.match(TOOL_IN_TEXT) ?? []),
  ];
  return [...new Set(names)];
}

/** Granted or loaded. The host's own tools are left to the rules. */
function heldNames({ tools, skills }: ToolNeeds): string[] {
  const granted = (tools.allow ?? []).map((name) => parseTool(name).tool);
  return [...granted.filter((name) => kindOf(name) !== "host"), ...skills.map(skillId)];
}

/** The host may well have what this studio does not know, so none of these blocks. */
function mentionGap(id: string, needs: ToolNeeds, catalog: readonly Capability[]): Gap | null {
  const found = coveredBy(id, catalog);
  const gap = { id, labels: [] };
  if (found.length === 0) {
    const message = `It names ${code(id)}, which the catalog does not have, so tests cannot use it.`;
    const remedy = `${HOW_TO_GET[kindOf(id)]}, if it is to be bound.`;
    return { ...gap, cause: "missing", message, remedy };
  }
  if (!found.some(isUsable)) {
    const message = `It names ${code(id)}, which cannot be bound as it is.`;
    return { ...gap, cause: "unbindable", message, remedy: "Mend it in the catalog." };
  }
  if (heldNames(needs).some((name) => covers(name, id))) return null;
  const message = `${code(id)} is in the catalog, and is not bound.`;
  return { ...gap, cause: "not-bound", message, remedy: "Require it, if the job depends on it." };
}

function cautions({ capability, labels }: Existing, { prompt }: ToolNeeds): Gap[] {
  const { id, kind, dataSource } = capability;
  const gaps: Gap[] = [];
  const add = (cause: Gap["cause"], message: string, remedy: string) =>
    gaps.push({ cause, id, labels, message, remedy });
  if (dataSource?.isRegistered === false) {
    const message = `${code(id)} gets its data from outside: ${quote(dataSource.name)}.`;
    add("outside-source", message, OUTSIDE_TRADE_OFF);
  }
  if (labels.length === 0) return gaps;
  const numbers = listOf(labels.map(quote));
  if (SHELLS.includes(id) || kind === "skill") {
    add(
      "only-canned",
      `A test here runs no script, so it shows only that ${numbers} repeats a canned result of ${code(id)}.`,
      "Use a formula tool, which really runs, or record the host's real output.",
    );
  }
  if (kind !== "host" && !prompt.toLowerCase().includes(shortName(id).toLowerCase())) {
    add(
      "not-in-prompt",
      `The prompt does not name ${code(id)}, so the model may not call it.`,
      `Say there that ${numbers} must come from it.`,
    );
  }
  return gaps;
}
