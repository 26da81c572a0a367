import { readContent, targetsOf } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import type { FormatId } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import { seeAsHost } from "@/lib/hosts/see-as-host";
import type { Finding } from "./finding";
import { rosterKey } from "./loaded-together";
import { indexRoster, type Neighbours, type OtherAgent } from "./roster";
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

const NO_OTHERS: readonly OtherAgent[] = [];
const indexes = new WeakMap<readonly OtherAgent[], ReturnType<typeof indexRoster>>();

/** The findings on one agent, in the order of the text. */
export function checkContent(content: Content, options: CheckOptions = {}): Finding[] {
  const listing = listingOf(content, options.label ?? "this agent");
  return checkAmong(content, neighboursIn(options.others ?? NO_OTHERS, listing), options);
}

/** One list of findings for each source, with the rules that compare agents. */
export function checkAll(
  sources: readonly { label: string; content: Content }[],
  options: Omit<CheckOptions, "others" | "label"> = {},
): Finding[][] {
  const rosters = new Map<string, OtherAgent[]>();
  const placed = sources.map(({ label, content }) => {
    const key = rosterKey(content);
    const roster = rosters.get(key) ?? [];
    const listing = { ...listingOf(content, label), name: nameOnDisk(content) };
    rosters.set(key, roster);
    roster.push(listing);
    return { content, roster, listing };
  });
  return placed.map(({ content, roster, listing }) =>
    checkAmong(content, neighboursIn(roster, listing), { ...options, label: listing.label }),
  );
}

function listingOf(content: Content, label: string): OtherAgent {
  const { name, description } = readContent(content).agent;
  return { name, description, label };
}

/** OpenCode makes sub-folders part of the name, so `a/x.md` and `b/x.md` do not clash. */
function nameOnDisk(content: Content): string {
  const host = content.format === "opencode" ? seeAsHost("opencode", content.files[0]) : null;
  return host?.loads ? host.name : readContent(content).agent.name;
}

function neighboursIn(roster: readonly OtherAgent[], agent: OtherAgent): Neighbours {
  const place = indexes.get(roster) ?? indexRoster(roster);
  indexes.set(roster, place);
  return place(agent);
}

function checkAmong(content: Content, neighbours: Neighbours, options: CheckOptions): Finding[] {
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
    neighbours,
  };
  return runRules(subject, options.settings ?? {});
}
