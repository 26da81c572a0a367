import { readContent, targetsOf } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import type { FormatId } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import { seeAsHost } from "@/lib/hosts/see-as-host";
import type { Finding } from "./finding";
import { costKey, namesKey } from "./loaded-together";
import { indexRoster, type Neighbours, type OtherAgent } from "./roster";
import { addCosts, listingCost, type RosterCost, rosterCost } from "./roster-budget";
import type { Subject } from "./rule";
import { runRules } from "./run-rules";
import type { RuleSettings } from "./settings";

export type { OtherAgent };

export interface CheckOptions {
  /** The design's targets, unless given. */
  profiles?: readonly FormatId[];
  /** The rest of the roster. Pass the same array each time: its index is kept. */
  others?: readonly OtherAgent[];
  settings?: RuleSettings;
  label?: string;
}

interface Source {
  label: string;
  content: AgentContent;
}

const NO_OTHERS: readonly OtherAgent[] = [];
const indexes = new WeakMap<readonly OtherAgent[], ReturnType<typeof indexRoster>>();
const costs = new WeakMap<readonly OtherAgent[], RosterCost>();

/** The findings on one agent, in the order of the text. */
export function checkContent(content: AgentContent, options: CheckOptions = {}): Finding[] {
  const { others = NO_OTHERS, label = "this agent" } = options;
  const listing = listingOf({ label, content });
  const [own, rest] = [rosterCost([listing]), costs.get(others) ?? rosterCost(others)];
  costs.set(others, rest);
  const isCostliest = own.tokens >= (rest.worst[0]?.tokens ?? 0);
  const standing = {
    neighbours: neighboursIn(others, listing),
    rosterCost: isCostliest ? addCosts(own, rest) : null,
  };
  return checkAmong(content, standing, options);
}

/** One list of findings for each source, with the rules that compare agents. */
export function checkAll(
  sources: readonly Source[],
  options: Omit<CheckOptions, "others" | "label"> = {},
): Finding[][] {
  const rosters = new Map<string, OtherAgent[]>();
  const placed = sources.map((source) => {
    const listing = { ...listingOf(source), name: nameOnDisk(source.content) };
    return { source, listing, roster: addTo(rosters, namesKey(source.content), listing) };
  });
  const byCostliest = new Map(rosterCosts(sources).map(({ costliest, cost }) => [costliest, cost]));
  return placed.map(({ source, roster, listing }) => {
    const standing = {
      neighbours: neighboursIn(roster, listing),
      rosterCost: byCostliest.get(source) ?? null,
    };
    return checkAmong(source.content, standing, { ...options, label: source.label });
  });
}

/** The cost of each set of agents that one host would load together, the highest first. */
export function rosterCosts(
  sources: readonly Source[],
): { cost: RosterCost; costliest: Source | undefined }[] {
  const rosters = new Map<string, Source[]>();
  for (const source of sources) addTo(rosters, costKey(source.content), source);
  return Array.from(rosters.values(), (roster) => {
    const cost = rosterCost(roster.map(listingOf));
    const highest = cost.worst[0]?.tokens;
    return { cost, costliest: roster.find((source) => listingCost(listingOf(source)) === highest) };
  }).sort((a, b) => b.cost.tokens - a.cost.tokens);
}

function addTo<T>(groups: Map<string, T[]>, key: string, item: T): T[] {
  const group = groups.get(key) ?? [];
  groups.set(key, group);
  group.push(item);
  return group;
}

function listingOf({ label, content }: Source): OtherAgent {
  const { name, description } = readContent(content).agent;
  return { name, description, label };
}

/**
 * OpenCode makes sub-folders part of the name, so `a/x.md` and `b/x.md` do not clash. A file that
 * its host drops for want of a name takes nobody's.
 */
function nameOnDisk(content: AgentContent): string {
  const { agent, entries } = readContent(content);
  const isWritten = entries.some(({ field }) => field === "name");
  if (isWritten && content.format !== "opencode") return agent.name;
  const host = seeAsHost(content.format, content.files[0]);
  if (host?.loads) return host.name;
  return host && !isWritten ? "" : agent.name;
}

function neighboursIn(roster: readonly OtherAgent[], agent: OtherAgent): Neighbours {
  const place = indexes.get(roster) ?? indexRoster(roster);
  indexes.set(roster, place);
  return place(agent);
}

function checkAmong(
  content: AgentContent,
  standing: Pick<Subject, "neighbours" | "rosterCost">,
  options: CheckOptions,
): Finding[] {
  const [file] = content.files;
  const reading = readContent(content);
  const subject = {
    content,
    file,
    format: FORMATS[content.format],
    reading,
    agent: reading.agent,
    host: seeAsHost(content.format, file),
    profiles: options.profiles?.length ? options.profiles : targetsOf(content),
    label: options.label ?? null,
    ...standing,
  };
  return runRules(subject, options.settings ?? {});
}
