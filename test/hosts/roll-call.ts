import type { Call, Listed, SeenAgent } from "./real-host";

/** The first message of the main session. Each agent gets `probeFor` its place in the list. */
export const OPENING = "muster-roll-call";

const PROBE = /muster-probe-(\d+)/;

/** Keeps track of a mock model that has its host call every listed agent once. */
export class RollCall {
  private agents: SeenAgent[] = [];
  private waiting: { name: string; probe: string }[] | null = null;

  constructor(
    private readonly builtIn: readonly string[],
    private readonly leaveAlone: ReadonlySet<string> = new Set(),
  ) {}

  /** The next agents to call. Only the list in the host's first request counts. */
  next(list: () => Listed[], count: number): { name: string; probe: string }[] {
    if (!this.waiting) {
      this.agents = list()
        .filter(({ name }) => !this.builtIn.includes(name))
        .map((agent) => ({ ...agent, call: null }));
      this.waiting = this.agents
        .map(({ name }, index) => ({ name, probe: `muster-probe-${index}` }))
        .filter(({ name }) => !this.leaveAlone.has(name));
    }
    return this.waiting.splice(0, count);
  }

  /** Records a request as the answer of the agent whose probe is in `messages`. */
  answer(messages: string, call: Call): void {
    const agent = this.agents[Number(PROBE.exec(messages)?.[1])];
    if (agent) agent.call ??= call;
  }

  get answered(): number {
    return this.agents.filter((agent) => agent.call).length;
  }

  result(output: string): SeenAgent[] {
    if (!this.waiting) throw new Error(`The host never reached the mock model:\n${output}`);
    if (this.waiting.length > 0) throw new Error(`The host stopped part of the way:\n${output}`);
    return this.agents;
  }
}

/** Each match of a pattern whose first two groups are a name and a description. */
export function listedIn(text: string, entry: RegExp): Listed[] {
  return Array.from(text.matchAll(entry), ([, name = "", description = ""]) => ({
    name,
    description,
  }));
}

export function textAfter(text: string, heading: string): string {
  const start = text.indexOf(heading);
  return start === -1 ? "" : text.slice(start + heading.length);
}
