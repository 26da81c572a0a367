import type { ToolPolicy } from "@/lib/agent/tool-policy";
import type { HostView } from "@/lib/hosts/host-view";
import { type Consequence, consequence } from "./consequence";
import { toolChanges } from "./tool-changes";

/** An agent's tools as its author meant them, and what its host makes of the file, if one reads it. */
export interface Hosted {
  meant: ToolPolicy;
  view: HostView | null;
}

/** Whether the host runs the agent, and with which tools. A slip counts as the host takes it. */
export function hostChanges(before: Hosted | null, after: Hosted): Consequence[] {
  const fault = faultOf(after);
  const hadFault = before !== null && faultOf(before) !== null;
  if (fault !== null) {
    const text = after.view?.loads ? "Fails when it is called" : "Will not load";
    return hadFault ? [] : [consequence("breakage", "bad", text, [fault])];
  }
  if (!hadFault) return toolChanges(before && grantOf(before), grantOf(after));
  const mended = consequence("breakage", "good", "Now loads and runs", [
    `Before: ${faultOf(before)}`,
  ]);
  return [mended, ...toolChanges(null, grantOf(after))];
}

function faultOf({ view }: Hosted): string | null {
  if (!view) return null;
  return view.loads ? (view.failsWhenCalled ?? null) : view.reason;
}

function grantOf({ meant, view }: Hosted): ToolPolicy {
  return view?.loads ? { allow: view.tools, deny: view.denied } : meant;
}
