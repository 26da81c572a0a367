import type { RawFile } from "@/lib/formats/source-file";
import type { RunHostId } from "@/lib/hosts/host-versions";

/** What an agent's first request to the model held. */
export interface Call {
  system: string;
  /** In the host's own spelling. */
  tools: string[];
}

export interface Listed {
  name: string;
  description: string;
}

export interface SeenAgent extends Listed {
  /** Null when the host would not start it, or it was left alone. */
  call: Call | null;
}

export interface Sighting {
  /** Without the host's built-in agents. */
  agents: SeenAgent[];
  skills: Listed[];
  /** What the host printed, to explain a failed test. */
  output: string;
}

export interface RealHost {
  id: RunHostId;
  /**
   * The tools that can be seen in a request, by Muster's names. Written apart from the table in
   * lib/formats, so that a mistake there does not prove itself right.
   */
  tools: Record<string, readonly string[]>;
  /** Starts the host on a project that holds these files, and has it call each of its agents. */
  observe(files: readonly RawFile[], leaveAlone?: ReadonlySet<string>): Promise<Sighting>;
}
