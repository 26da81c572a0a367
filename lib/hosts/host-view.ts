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
    };
