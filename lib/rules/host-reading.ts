import { FORMAT_LABELS } from "@/lib/formats/format-id";
import type { SourceFile } from "@/lib/formats/source-file";
import type { HostView } from "@/lib/hosts/host-view";
import { seeAsHost } from "@/lib/hosts/see-as-host";
import { describeAccess } from "./grants";
import type { Subject } from "./rule";
import { quoteEnd } from "./wording";

/** Legion's files are loaded by Claude Code. */
export function isReadByClaude({ format }: Subject): boolean {
  return format.id === "claude" || format.id === "legion";
}

export function hostName(subject: Subject): string {
  return isReadByClaude(subject) ? FORMAT_LABELS.claude : FORMAT_LABELS[subject.format.id];
}

/** What the host would make of the file with a change. Comparing the two shows a fault's effect. */
export function hostViewIf(subject: Subject, change: Partial<SourceFile>): HostView | null {
  return seeAsHost(subject.format.id, { ...subject.file, ...change });
}

export function isSameView(a: HostView | null, b: HostView | null): boolean {
  return JSON.stringify(essenceOf(a)) === JSON.stringify(essenceOf(b));
}

function essenceOf(view: HostView | null): unknown {
  return view?.loads ? [view.name, comparable(view.description), view.tools, view.denied] : view;
}

/** Claude Code turns a written `\n` into a line break, and spacing changes no routing. */
export function comparable(description: string): string {
  return description.replace(/\\n|\\(?=["\\])/g, " ").replace(/\s+/g, "");
}

/** Whether the host refuses the file and names this key or value as the reason. */
export function isRefusedOver({ host }: Subject, word: string): boolean {
  return host?.loads === false && host.reason.split(/\.?(?:\s|$)/).includes(word);
}

/** One sentence on how the host's reading of the file differs from `meant`. */
export function describeMisreading(subject: Subject, meant: HostView | null): string {
  const { host } = subject;
  if (!host?.loads) return `${hostName(subject)} does not load the agent.`;
  const effects: string[] = [];
  if (!meant?.loads || comparable(host.description) !== comparable(meant.description)) {
    effects.push(
      host.description ? `sees only ${quoteEnd(host.description)}` : "sees no description",
    );
  }
  if (!meant?.loads || describeAccess(host) !== describeAccess(meant)) {
    effects.push(describeAccess(host));
  }
  return `${hostName(subject)} ${effects.join(" and ") || "reads it differently"}.`;
}
