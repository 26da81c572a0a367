import { code, listOf } from "@/lib/rules/wording";
import type { FileChange } from "../plan";
import { type Claim, owns } from "./claim";
import { fileChanges } from "./file-changes";
import { DELEGATES, isFile, type Parts, pickParts, SETTINGS, settingsText } from "./parts";
import { type AgentPlan, isTheirs, type Standing } from "./plan-agent";

/** An agent that Muster made is deleted without its workspace. One that it took over is given back. */
export function planRemoval(agentId: string, claim: Claim, standing: Standing): AgentPlan {
  const { present } = standing;
  const untouched: AgentPlan = {
    move: { agentId, existence: "keep", from: {}, to: {} },
    during: claim,
    after: { ...claim, isOurs: false, original: null, agreedTools: null },
    files: [],
    consents: [],
    notes: [],
  };
  if (!present) return untouched;
  if (!owns(claim, present)) {
    const note = `\`${agentId}\` has none of the files that Muster gave it any more, so it stays.`;
    return { ...untouched, notes: [note] };
  }
  // The members go with their manager, so only an agent that a person added to its list counts.
  const members = claim.known.flatMap((parts) => parts[DELEGATES] ?? []);
  const after = { ...standing, exists: (id: string) => !members.includes(id) };
  const keys = [...new Set(claim.known.flatMap(Object.keys))];
  const theirs =
    claim.makingSince === null ? keys.filter((key) => isTheirs(key, claim, after)) : [];
  return claim.original
    ? givenBack(untouched, claim.original, present, theirs)
    : deleted(untouched, present, theirs);
}

function givenBack(plan: AgentPlan, original: Parts, present: Parts, theirs: string[]): AgentPlan {
  const { agentId } = plan.move;
  const keys = Object.keys(original).filter((key) => !theirs.includes(key));
  const [from, to] = [pickParts(present, keys), pickParts(original, keys)];
  const but = theirs.length > 0 ? `, but for ${listOf(theirs.map(code))}, changed since` : "";
  return {
    ...plan,
    move: { agentId, existence: "keep", from, to },
    during: { ...plan.during, known: [...plan.during.known, to] },
    files: fileChanges(agentId, from, to),
    notes: [`\`${agentId}\` was there before Muster, so it is put back as it was${but}.`],
  };
}

function deleted(plan: AgentPlan, present: Parts, theirs: string[]): AgentPlan {
  const { agentId } = plan.move;
  const settings = theirs.filter((key) => !isFile(key));
  const left = pickParts(present, theirs.filter(isFile));
  const gone: FileChange = {
    path: `${agentId}/${SETTINGS}`,
    change: "delete",
    before: settingsText(present),
    after: null,
  };
  const message = `Someone has changed ${listOf(settings.map(code))} of \`${agentId}\` on the gateway. Delete the agent, and those settings with it?`;
  return {
    ...plan,
    move: { agentId, existence: "delete", from: present, to: {} },
    after: { ...plan.after, left },
    files: [gone],
    consents:
      settings.length > 0 ? [{ id: `replace_file:${agentId}`, kind: "replace_file", message }] : [],
    notes: ["An agent that is deleted leaves its workspace on the gateway, with every file in it."],
  };
}
