/** What a host makes of one file as it is written, which may not be what its author meant. */
export type HostView =
  | { loads: false; reason: string }
  | {
      loads: true;
      name: string;
      /** The text that the routing model gets. */
      description: string;
      /** The tools granted, by Muster's names. Null means all that the host has, less `denied`. */
      tools: string[] | null;
      denied: string[];
      /** What a person should know: an approval step, a limit that is not enforced. */
      notes: string[];
      /** Why the agent fails when it is called, although the host lists it. */
      failsWhenCalled?: string;
    };

export type LoadedView = Extract<HostView, { loads: true }>;

export type ToolGrant = Pick<LoadedView, "tools" | "denied" | "notes" | "failsWhenCalled">;

export function refused(reason: string): HostView {
  return { loads: false, reason };
}

export function invalidYaml(problem: string): string {
  return `The frontmatter is not valid YAML: ${problem.replace(/\.$/, "")}.`;
}

export function repairedBy(host: string): string {
  return `The frontmatter is not valid YAML. ${host} repairs it, but other tools may not.`;
}
