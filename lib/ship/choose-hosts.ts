import { targetsOf } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { type AnyFormatId, FORMAT_LABELS, isAgentFormat } from "@/lib/formats/format-id";
import { hasHome } from "./home-paths";
import type { Target } from "./target";

export interface HostChoice {
  formats: AnyFormatId[];
  /** Hosts of the target that take only teams. */
  skipped: AnyFormatId[];
  refused: string | null;
}

/**
 * The formats in which a design goes to a folder. Those that it `has` there are kept up, so that a
 * target holds one version of it. A draft goes to no more.
 */
export function chooseHosts(
  { kind, hosts }: Target,
  content: Content,
  has: readonly AnyFormatId[],
  isDraft: boolean,
): HostChoice {
  const own = content.kind === "agent" ? targetsOf(content) : [content.format];
  const named = [...new Set(isDraft && has.length > 0 ? has : [...hosts, ...has])];
  const all = named.length > 0 ? named : own;
  const formats = all.filter((host) => content.kind === "team" || isAgentFormat(host));
  const skipped = all.filter((host) => !formats.includes(host));
  const homeless = kind === "home" ? formats.filter((host) => !hasHome(host)) : [];
  if (homeless.length > 0) {
    const refused = `The home folder has no place for ${labels(homeless)}. Install to a project folder, or choose another host.`;
    return { formats: [], skipped: [], refused };
  }
  if (formats.length > 0) return { formats, skipped, refused: null };
  const refused = `This is one agent, and only teams go to ${labels(skipped)}. Give the target a host for agents, such as \`claude\`.`;
  return { formats, skipped: [], refused };
}

function labels(formats: readonly AnyFormatId[]): string {
  return formats.map((format) => FORMAT_LABELS[format]).join(" or ");
}
