import { code, listOf } from "@/lib/rules/wording";
import type { Consent, FileChange } from "../plan";
import { type Claim, knows, owns } from "./claim";
import { fileChanges } from "./file-changes";
import { managerConsent } from "./manager-consent";
import type { Move } from "./move";
import { DELEGATES, isFile, isSamePart, type Parts, partOf, pickParts } from "./parts";
import type { WantedAgent } from "./wanted-agents";

export interface AgentPlan {
  move: Move;
  /** To be saved before the move, and after it. */
  during: Claim;
  after: Claim;
  files: FileChange[];
  consents: Consent[];
  notes: string[];
}

export interface Standing {
  /** Null when the gateway has no such agent. */
  present: Parts | null;
  claim: Claim | undefined;
  exists(agentId: string): boolean;
}

/** Compares three ways: what is wanted, what is there, and what Muster left there. */
export function planAgent(designId: string, wanted: WantedAgent, standing: Standing): AgentPlan {
  const { agentId, member, parts } = wanted;
  const { present, claim } = standing;
  const ours = present && owns(claim, present) ? claim : null;
  const isNew = !present || (ours !== null && ours.makingSince !== null);
  const isTakenOver = !isNew && !ours;

  // A setting that the design no longer has goes back to what it was before Muster.
  const dropped = isNew ? [] : (ours?.known.flatMap(Object.keys) ?? []);
  const to = { ...pickParts(ours?.original ?? null, dropped), ...parts };
  const from = isNew ? (claim?.left ?? {}) : pickParts(present, Object.keys(to));
  const differing = Object.keys(to).filter((key) => !isSamePart(from, to, key));
  const theirs = differing.filter((key) =>
    ours && !isNew ? isTheirs(key, ours, standing) : isNew && key in from,
  );

  const original = isTakenOver ? from : ours?.original ? { ...from, ...ours.original } : null;
  const agreedTools = claim?.isOurs && claim.designId === designId ? claim.agreedTools : null;
  const { consents, agreed } = managerConsent(wanted, agreedTools);
  const after = {
    designId,
    member,
    isOurs: true,
    makingSince: null,
    known: [parts],
    original,
    left: {},
    agreedTools: agreed,
  };
  return {
    move: {
      agentId,
      existence: isNew ? "create" : "keep",
      from,
      to: isNew ? to : pickParts(to, differing),
    },
    during: {
      ...after,
      makingSince: isNew ? (claim?.makingSince ?? null) : null,
      known: [...(isTakenOver ? [] : (claim?.known ?? [])), ...(isNew ? [] : [from]), to],
      left: isNew ? from : {},
    },
    after,
    files: fileChanges(agentId, from, to),
    consents: [
      ...(isTakenOver ? [takeOver(agentId)] : []),
      ...(theirs.length > 0 ? [replace(agentId, theirs)] : []),
      ...consents,
    ],
    notes: [],
  };
}

/** Whether a person changed this part after Muster wrote it. */
export function isTheirs(key: string, claim: Claim, { present, exists }: Standing): boolean {
  if (!present || (isFile(key) && partOf(present, key) === null)) return false;
  if (knows(claim, present, key)) return false;
  if (key !== DELEGATES) return true;
  // Deleting an agent makes the gateway strike it from every such list.
  const standing = (parts: Parts): string =>
    [parts[key] ?? []]
      .flat()
      .map(String)
      .filter((id) => id === "*" || exists(id))
      .join();
  return claim.known.every((parts) => standing(parts) !== standing(present));
}

function takeOver(agentId: string): Consent {
  return {
    id: `take_over_agent:${agentId}`,
    kind: "take_over_agent",
    message: `The gateway has an agent \`${agentId}\` that Muster did not make. Replace its name, instructions and limits? Uninstalling puts them back.`,
  };
}

function replace(agentId: string, keys: readonly string[]): Consent {
  return {
    id: `replace_file:${agentId}`,
    kind: "replace_file",
    message: `Someone has changed ${listOf(keys.map(code))} of \`${agentId}\` on the gateway. Replace what they wrote?`,
  };
}
