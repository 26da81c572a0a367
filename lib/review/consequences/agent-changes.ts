import { z } from "zod";
import type { Agent } from "@/lib/agent/agent";
import { readContent, targetsOf } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { convertContent } from "@/lib/formats/convert";
import { FORMAT_LABELS, type FormatId, isAgentFormat } from "@/lib/formats/format-id";
import { seeAsHost } from "@/lib/hosts/see-as-host";
import type { Change } from "@/lib/release/gate";
import { code, listOf } from "@/lib/rules/wording";
import { type Consequence, consequence, shared, without } from "./consequence";
import { descriptionChanges, modelChanges, promptChanges, skillChanges } from "./field-changes";
import { type Hosted, hostChanges } from "./host-changes";
import { hostKeyChanges } from "./host-key-changes";
import { type Exports, lossChanges } from "./loss-changes";
import { needChanges } from "./need-changes";

export function agentChanges(change: Change<AgentContent>): Consequence[] {
  const [before, after] = [change.before?.content ?? null, change.after.content];
  const { agent, failure } = readContent(after);
  if (failure) return [consequence("breakage", "bad", "Cannot be read", [failure.message])];
  const was = before && readContent(before).agent;
  return [
    ...changesOnTargets(before, after),
    ...hostKeyChanges(before && hostKeysOf(before), hostKeysOf(after)),
    ...(before ? identityChanges(before, after) : []),
    ...modelChanges(was, agent),
    ...skillChanges(was, agent),
    ...needChanges(was, agent),
    ...lossChanges(before && exportsOf(before), exportsOf(after)),
    ...descriptionChanges(before && listingOf(before).description, listingOf(after).description),
    ...promptChanges(was, agent),
  ];
}

/** A line names its hosts unless it holds on all of them. */
function changesOnTargets(before: AgentContent | null, after: AgentContent): Consequence[] {
  const targets = [...new Set(targetsOf(after))];
  const sources = targets.map((target) => ({
    name: FORMAT_LABELS[target],
    lines: hostChanges(before && hostedOn(before, target), hostedOn(after, target)),
  }));
  return shared(sources).map(({ line, names }) =>
    names.length === targets.length ? line : { ...line, text: `${line.text} on ${listOf(names)}` },
  );
}

/** The denials in OpenCode's `permission` are read as tools. Here it is wanted as it was written. */
function hostKeysOf(content: AgentContent): Agent["hosts"] {
  const { agent, entries } = readContent(content);
  const written = z.json().safeParse(entries.find(({ key }) => key === "permission")?.value);
  if (content.format !== "opencode" || !written.success) return agent.hosts;
  return { ...agent.hosts, opencode: { ...agent.hosts.opencode, permission: written.data } };
}

function hostedOn(content: AgentContent, format: FormatId): Hosted {
  const [file] = convertContent(content, format).files;
  return { meant: readContent(content).agent.tools, view: seeAsHost(format, file) };
}

/** As its own host reads them, which may be less than was written. */
function listingOf(content: AgentContent): { name: string; description: string } {
  const { view } = hostedOn(content, content.format);
  return view?.loads ? view : readContent(content).agent;
}

function identityChanges(before: AgentContent, after: AgentContent): Consequence[] {
  const lines: Consequence[] = [];
  const [was, now] = [listingOf(before).name, listingOf(after).name];
  if (was !== now) {
    const detail = [`Whatever calls it ${code(was)} will no longer find it.`];
    lines.push(consequence("routing", "warn", `Renamed to ${code(now)}`, detail));
  }
  const retarget = (words: string, formats: FormatId[]) => {
    const text = `${words} ${listOf(formats.map((format) => FORMAT_LABELS[format]))}`;
    if (formats.length > 0) lines.push(consequence("reach", "neutral", text));
  };
  retarget("Now meant for", without(targetsOf(after), targetsOf(before)));
  retarget("No longer meant for", without(targetsOf(before), targetsOf(after)));
  return lines;
}

function exportsOf(content: AgentContent): Exports {
  return {
    targets: [...new Set(targetsOf(content))],
    lossesOn: (format) => (isAgentFormat(format) ? convertContent(content, format).losses : []),
  };
}
